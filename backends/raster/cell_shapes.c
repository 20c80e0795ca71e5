#include "backends/raster/cell_draw.h"

static bool is_shading(const struct paint *paint)
{
    return paint->blend == BLEND_DARKEN || paint->blend == BLEND_LIGHTEN;
}

static bool marks_cells(const struct paint *paint)
{
    return paint->glyph != '\0' || paint->paper != COLOUR_NONE || is_shading(paint);
}

static uint8_t shaded(enum colour colour, enum blend blend)
{
    return (uint8_t)(blend == BLEND_DARKEN ? palette[colour].darker : palette[colour].lighter);
}

static uint8_t ink_of(const struct paint *paint)
{
    if (paint->ink != COLOUR_NONE) {
        return (uint8_t)paint->ink;
    }
    return (uint8_t)(paint->colour != COLOUR_NONE ? paint->colour : COLOUR_STEEL);
}

/* `slope` is the glyph to use if the paint asks for GLYPH_SLOPE. */
static inline void paint_cell(struct cell_canvas *canvas, struct point at,
                              const struct paint *paint, char slope)
{
    struct cell *cell = cell_at(canvas, at);
    if (cell == NULL) {
        return;
    }
    if (paint->glyph != '\0') {
        cell->glyph = (unsigned char)(paint->glyph == GLYPH_SLOPE ? slope : paint->glyph);
        cell->ink = ink_of(paint);
    } else if (is_shading(paint)) {
        cell->ink = shaded(cell->ink, paint->blend);
        cell->paper = shaded(cell->paper, paint->blend);
    }
    if (paint->paper != COLOUR_NONE) {
        cell->paper = (uint8_t)paint->paper;
    }
}

/* Backdrops replace whole cells, and are most of what is drawn. */
static void paint_run(struct cell_canvas *canvas, int y, struct span run, const struct paint *paint)
{
    bool replaces = paint->glyph >= ' ' && paint->paper != COLOUR_NONE;
    struct cell whole = {
        .glyph = (unsigned char)paint->glyph, .ink = ink_of(paint), .paper = (uint8_t)paint->paper};
    struct cell *row = canvas->cells + y * canvas->projection.dots.w;
    for (int x = run.left; x < run.right && replaces; x++) {
        row[x] = whole;
    }
    for (int x = run.left; x < run.right && !replaces; x++) {
        paint_cell(canvas, (struct point){x, y}, paint, '#');
    }
}

void cell_fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    if (paint->material == NULL && !marks_cells(paint)) {
        return;
    }
    struct cell_canvas *canvas = cell_canvas_of(surface);
    struct outline outline = project_shape(&canvas->projection, shape);
    if (paint->material != NULL) {
        cell_tile(canvas, &outline, paint);
        return;
    }
    struct rect area = rect_intersect(outline.box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(&outline, y);
        struct span run = {int_max(span.left, area.x), int_min(span.right, rect_right(area))};
        paint_run(canvas, y, run, paint);
    }
}

/* One row of an outline: a glyph at each end, and `run` for `reach` cells in from them. */
struct edge {
    const char *ends;
    char run;
    int reach;
};

static struct edge cap_edge(const struct outline *outline, bool top)
{
    int whole = outline->box.w;
    if (outline->box.h == 1) {
        return (struct edge){outline->corner.w > 0 ? "()" : "[]", '-', 0};
    }
    if (outline->corner.w == 0) {
        return (struct edge){"++", '-', whole};
    }
    if (outline->box.h == 2) {
        return (struct edge){top ? "/\\" : "\\/", '-', 0};
    }
    return (struct edge){top ? ".." : "''", '-', whole};
}

static struct edge edge_of_row(const struct outline *outline, int y)
{
    struct rect box = outline->box;
    bool upper = 2 * (y - box.y) < box.h;
    if (y == box.y || y == rect_bottom(box) - 1) {
        return cap_edge(outline, upper);
    }
    bool is_disc = 2 * outline->corner.w >= box.w - 1;
    if (is_disc && box.h <= 4) {
        return (struct edge){"()", '-', 0};
    }
    /* How far this row sticks out beyond its neighbour on the side of the nearer cap. */
    int overhang =
        outline_span(outline, upper ? y - 1 : y + 1).left - outline_span(outline, y).left;
    if (overhang == 0) {
        return (struct edge){"||", '-', 0};
    }
    if (overhang <= 2) {
        return (struct edge){upper ? "/\\" : "\\/", '-', 0};
    }
    return (struct edge){upper ? ".." : "''", '-', overhang - 1};
}

void cell_outline(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    struct outline outline = project_shape(&canvas->projection, shape);
    struct rect area = rect_intersect(outline.box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area) && marks_cells(paint); y++) {
        struct span span = outline_span(&outline, y);
        struct edge edge = edge_of_row(&outline, y);
        for (int in = 1; in <= edge.reach && 2 * in < span.right - span.left; in++) {
            paint_cell(canvas, (struct point){span.left + in, y}, paint, edge.run);
            paint_cell(canvas, (struct point){span.right - 1 - in, y}, paint, edge.run);
        }
        paint_cell(canvas, (struct point){span.left, y}, paint, edge.ends[0]);
        paint_cell(canvas, (struct point){span.right - 1, y}, paint, edge.ends[1]);
    }
}

static char glyph_of_slope(int dx, int dy)
{
    if (int_abs(dx) > 2 * int_abs(dy)) {
        return '-';
    }
    if (int_abs(dy) > 4 * int_abs(dx)) {
        return '|';
    }
    return (dx > 0) == (dy > 0) ? '\\' : '/';
}

void cell_line(struct surface *surface, struct point from, struct point to,
               const struct paint *paint)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    char slope = glyph_of_slope(to.x - from.x, to.y - from.y);
    from = project_point(&canvas->projection, from);
    to = project_point(&canvas->projection, to);
    int steps = line_steps(from, to);
    for (int step = 0; step <= steps && marks_cells(paint); step++) {
        paint_cell(canvas, line_step(from, to, step, steps), paint, slope);
    }
}
