#include <string.h>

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
    static const char pairs[] = "/\\()[]{}<>`'dbpq";
    const char *found = strchr(pairs, glyph);
    return (char)(found == NULL ? glyph : pairs[(found - pairs) ^ 1]);
}

static inline void copy_cell(struct cell *cell, const struct picture *picture, struct point from,
                             const struct sprite_style *style)
{
    if (cell == NULL) {
        return;
    }
    int index = from.y * picture->size.w + from.x;
    if (picture->colours[index] != COLOUR_CLEAR) {
        char glyph = picture->glyphs[index];
        cell->glyph = (unsigned char)(style->mirrored ? mirror_glyph(glyph) : glyph);
        cell->ink = (uint8_t)styled_colour(picture->colours[index], style);
    }
    /* A silhouette's paper would be the colour of its ink. */
    bool has_paper = picture->papers != NULL && style->silhouette == COLOUR_NONE;
    if (has_paper && picture->papers[index] != COLOUR_CLEAR) {
        cell->paper = (uint8_t)styled_colour(picture->papers[index], style);
    }
}

void cell_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                 struct sprite_style style)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    const struct picture *picture = picture_for(canvas, sprite);
    struct point anchor = project_point(&canvas->projection, at);
    int facing = style.mirrored ? -1 : 1;
    for (int y = 0; y < picture->size.h; y++) {
        for (int x = 0; x < picture->size.w; x++) {
            struct point to =
                point_offset(anchor, facing * (x - picture->anchor.x), y - picture->anchor.y);
            copy_cell(cell_at(canvas, to), picture, (struct point){x, y}, &style);
        }
    }
}

void cell_tile(struct cell_canvas *canvas, const struct outline *outline, const struct paint *paint)
{
    const struct picture *picture = picture_for(canvas, paint->material);
    struct sprite_style style = {.tint = paint->tint};
    struct point start = point_offset(project_point(&canvas->projection, paint->origin),
                                      -picture->anchor.x, -picture->anchor.y);
    struct rect area = rect_intersect(outline->box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(outline, y);
        int left = int_max(span.left, area.x);
        struct point from = {int_wrap(left - start.x, picture->size.w),
                             int_wrap(y - start.y, picture->size.h)};
        int right = int_min(span.right, rect_right(area));
        struct cell *row = canvas->cells + y * canvas->projection.dots.w;
        for (int x = left; x < right; x++) {
            copy_cell(row + x, picture, from, &style);
            from.x = from.x + 1 == picture->size.w ? 0 : from.x + 1;
        }
    }
}
