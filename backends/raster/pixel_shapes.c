#include <string.h>

#include "backends/raster/pixel_draw.h"

static bool marks_pixels(const struct paint *paint)
{
    return paint->colour != COLOUR_NONE || paint->blend == BLEND_DARKEN ||
           paint->blend == BLEND_LIGHTEN;
}

static void paint_span(struct pixel_canvas *canvas, int y, struct span span,
                       const struct paint *paint)
{
    int left = int_max(span.left, canvas->clip.x);
    int right = int_min(span.right, rect_right(canvas->clip));
    if (left >= right || y < canvas->clip.y || y >= rect_bottom(canvas->clip)) {
        return;
    }
    uint8_t *row = pixel_row(canvas, y);
    switch (paint->blend) {
    case BLEND_SOLID:
        memset(row + left, (int)paint->colour, (size_t)(right - left));
        break;
    case BLEND_DITHER:
        for (int x = left + (left + y) % 2; x < right; x += 2) {
            row[x] = (uint8_t)paint->colour;
        }
        break;
    case BLEND_DARKEN:
        for (int x = left; x < right; x++) {
            row[x] = (uint8_t)palette[row[x]].darker;
        }
        break;
    case BLEND_LIGHTEN:
        for (int x = left; x < right; x++) {
            row[x] = (uint8_t)palette[row[x]].lighter;
        }
        break;
    }
}

static struct outline place(const struct pixel_canvas *canvas, struct shape shape)
{
    shape.box = rect_offset(shape.box, canvas->shake.x, canvas->shake.y);
    return project_shape(&canvas->projection, shape);
}

void pixel_fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct outline outline = place(canvas, shape);
    if (paint->material != NULL) {
        pixel_tile(canvas, &outline, paint);
    } else if (marks_pixels(paint)) {
        struct rect area = rect_intersect(outline.box, canvas->clip);
        for (int y = area.y; y < rect_bottom(area) && area.w > 0; y++) {
            paint_span(canvas, y, outline_span(&outline, y), paint);
        }
    }
}

void pixel_outline(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    if (!marks_pixels(paint)) {
        return;
    }
    struct outline outline = place(canvas, shape);
    struct rect area = rect_intersect(outline.box, canvas->clip);
    struct span above = outline_span(&outline, area.y - 1);
    struct span here = outline_span(&outline, area.y);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span below = outline_span(&outline, y + 1);
        struct span inside = {int_max(here.left + 1, int_max(above.left, below.left)),
                              int_min(here.right - 1, int_min(above.right, below.right))};
        if (inside.left >= inside.right) {
            paint_span(canvas, y, here, paint);
        } else {
            paint_span(canvas, y, (struct span){here.left, inside.left}, paint);
            paint_span(canvas, y, (struct span){inside.right, here.right}, paint);
        }
        above = here;
        here = below;
    }
}

void pixel_line(struct surface *surface, struct point from, struct point to,
                const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    if (!marks_pixels(paint)) {
        return;
    }
    from = pixel_at(canvas, from);
    to = pixel_at(canvas, to);
    int steps = line_steps(from, to);
    for (int step = 0; step <= steps; step++) {
        struct point at = line_step(from, to, step, steps);
        paint_span(canvas, at.y, (struct span){at.x, at.x + 1}, paint);
    }
}
