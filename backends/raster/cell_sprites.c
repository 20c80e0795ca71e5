#include <limits.h>

#include "backends/raster/cell_draw.h"

static const struct picture *picture_for(const struct cell_canvas *canvas,
                                         const struct sprite *sprite)
{
    const int rows_at_full_size = 24;
    const struct projection *projection = &canvas->projection;
    int zoom = 100 * projection->dots.h * STAGE_SHORT / (rows_at_full_size * projection->visible.h);
    return nearest_picture(sprite->cells, sprite->cell_sizes, zoom);
}

static char mirror_glyph(char glyph)
{
    static const char mirrored[UCHAR_MAX + 1] = {
        ['/'] = '\\', ['('] = ')',  ['['] = ']',  ['{'] = '}', ['<'] = '>', ['`'] = '\'',
        ['d'] = 'b',  ['p'] = 'q',  ['\\'] = '/', [')'] = '(', [']'] = '[', ['}'] = '{',
        ['>'] = '<',  ['\''] = '`', ['b'] = 'd',  ['q'] = 'p',
    };
    char other = mirrored[(unsigned char)glyph];
    return (char)(other != '\0' ? other : glyph);
}

/* What one cell of a picture does to the canvas. Either colour may be clear. */
struct imprint {
    char glyph;
    enum colour ink, paper;
};

static inline struct imprint imprint_at(const struct picture *picture, struct point from,
                                        const struct sprite_style *style)
{
    int index = from.y * picture->size.w + from.x;
    /* A silhouette's paper would be the colour of its ink. */
    bool has_paper = picture->papers != NULL && style->silhouette == COLOUR_NONE;
    return (struct imprint){
        .glyph = picture->glyphs[index],
        .ink = styled_colour(picture->colours[index], style),
        .paper = has_paper ? styled_colour(picture->papers[index], style) : COLOUR_CLEAR,
    };
}

/* Imprints the cells from `run.left` on that are `step` apart. */
static inline void imprint_cells(struct cell *row, struct span run, int step,
                                 struct imprint imprint)
{
    for (int x = run.left; x < run.right && imprint.ink != COLOUR_CLEAR; x += step) {
        row[x].glyph = (unsigned char)imprint.glyph;
        row[x].ink = (uint8_t)imprint.ink;
    }
    for (int x = run.left; x < run.right && imprint.paper != COLOUR_CLEAR; x += step) {
        row[x].paper = (uint8_t)imprint.paper;
    }
}

void cell_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                 struct sprite_style style)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    const struct picture *picture = picture_for(canvas, sprite);
    struct point anchor = project_point(&canvas->projection, at);
    int before = style.mirrored ? picture->size.w - 1 - picture->anchor.x : picture->anchor.x;
    struct rect box = {anchor.x - before, anchor.y - picture->anchor.y, picture->size.w,
                       picture->size.h};
    struct rect area = rect_intersect(box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        for (int x = area.x; x < rect_right(area); x++) {
            struct point from = {style.mirrored ? rect_right(box) - 1 - x : x - box.x, y - box.y};
            struct imprint imprint = imprint_at(picture, from, &style);
            if (style.mirrored) {
                imprint.glyph = mirror_glyph(imprint.glyph);
            }
            imprint_cells(cell_row(canvas, y), (struct span){x, x + 1}, 1, imprint);
        }
    }
}

/* Each cell of the material is looked up once a row, and imprinted wherever it repeats. */
void cell_tile(struct cell_canvas *canvas, const struct outline *outline, const struct paint *paint)
{
    const struct picture *picture = picture_for(canvas, paint->material);
    struct sprite_style style = {.tint = paint->tint};
    struct size size = picture->size;
    struct point start = point_offset(project_point(&canvas->projection, paint->origin),
                                      -picture->anchor.x, -picture->anchor.y);
    struct rect area = rect_intersect(outline->box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(outline, y);
        struct span run = {int_max(span.left, area.x), int_min(span.right, rect_right(area))};
        struct point from = {int_wrap(run.left - start.x, size.w), int_wrap(y - start.y, size.h)};
        for (int end = int_min(run.right, run.left + size.w); run.left < end; run.left++) {
            imprint_cells(cell_row(canvas, y), run, size.w, imprint_at(picture, from, &style));
            from.x = from.x + 1 == size.w ? 0 : from.x + 1;
        }
    }
}
