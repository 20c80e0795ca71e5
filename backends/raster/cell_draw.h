/* The drawing calls of the cell canvas. */
#ifndef TTYCADE_RASTER_CELL_DRAW_H
#define TTYCADE_RASTER_CELL_DRAW_H

#include <stddef.h>

#include "backends/raster/cell_canvas.h"

#define CELL_CAPITAL ((struct size){5, 3})

static inline struct cell_canvas *cell_canvas_of(struct surface *surface)
{
    return (struct cell_canvas *)surface;
}

/* NULL outside the clip. */
static inline struct cell *cell_at(const struct cell_canvas *canvas, struct point at)
{
    if (!rect_contains(canvas->clip, at)) {
        return NULL;
    }
    return &canvas->cells[at.y * canvas->projection.dots.w + at.x];
}

void cell_fill(struct surface *surface, struct shape shape, const struct paint *paint);
void cell_outline(struct surface *surface, struct shape shape, const struct paint *paint);
void cell_line(struct surface *surface, struct point from, struct point to,
               const struct paint *paint);
void cell_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                 struct sprite_style style);
void cell_tile(struct cell_canvas *canvas, const struct outline *outline,
               const struct paint *paint);
void cell_text(struct surface *surface, struct point at, const char *text, struct text_style style);

#endif
