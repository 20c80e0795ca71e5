#include <string.h>

#include "backends/raster/pixel_draw.h"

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

/* Round corners are dear, so they are left off where the clip passes between them. */
static void drop_unseen_corners(struct outline *outline, struct rect clip)
{
    if (passes_between_corners(outline, clip)) {
        outline->corner = (struct size){0, 0};
    }
}

static void fill_solid(const struct pixel_canvas *canvas, struct outline outline, struct rect area,
                       enum colour colour)
{
    uint8_t *row = pixel_row(canvas, area.y);
    int pitch = canvas->projection.dots.w;
    if (outline.corner.h == 0) {
        for (int y = 0; y < area.h; y++) {
            memset(row + y * pitch + area.x, (int)colour, (size_t)area.w);
        }
        return;
    }
    for (int y = area.y; y < rect_bottom(area); y++, row += pitch) {
        struct span span = outline_span(&outline, y);
        int left = int_max(span.left, area.x);
        int right = int_min(span.right, rect_right(area));
        if (left < right) {
            memset(row + left, (int)colour, (size_t)(right - left));
        }
    }
}

void pixel_fill_placed(struct pixel_canvas *canvas, struct outline outline,
                       const struct paint *paint)
{
    drop_unseen_corners(&outline, canvas->clip);
    struct rect area = rect_intersect(outline.box, canvas->clip);
    if (rect_is_empty(area)) {
        return;
    }
    if (paint->material != NULL) {
        pixel_tile(canvas, &outline, paint);
    } else if (paint->blend == BLEND_SOLID && paint_marks_pixels(paint)) {
        fill_solid(canvas, outline, area, paint->colour);
    } else if (paint_marks_pixels(paint)) {
        for (int y = area.y; y < rect_bottom(area); y++) {
            paint_span(canvas, y, outline_span(&outline, y), paint);
        }
    }
}

void pixel_fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    pixel_fill_placed(canvas, pixel_place(canvas, shape), paint);
}

void pixel_outline_placed(struct pixel_canvas *canvas, struct outline outline,
                          const struct paint *paint)
{
    if (!paint_marks_pixels(paint)) {
        return;
    }
    drop_unseen_corners(&outline, canvas->clip);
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

void pixel_outline(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    pixel_outline_placed(canvas, pixel_place(canvas, shape), paint);
}

void pixel_line(struct surface *surface, struct point from, struct point to,
                const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    if (!paint_marks_pixels(paint)) {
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
