/* The drawing calls of the pixel canvas, one file for each kind. */
#ifndef TTYCADE_RASTER_PIXEL_DRAW_H
#define TTYCADE_RASTER_PIXEL_DRAW_H

#include "backends/raster/pixel_canvas.h"

#define PIXEL_LETTER ((struct size){6, 10})
#define PIXEL_CAPITAL ((struct size){14, 20})

static inline struct pixel_canvas *pixel_canvas_of(struct surface *surface)
{
    return (struct pixel_canvas *)surface;
}

static inline uint8_t *pixel_row(const struct pixel_canvas *canvas, int y)
{
    return canvas->pixels + y * canvas->projection.dots.w;
}

/* The pixel that a stage position is drawn at, shake included. */
static inline struct point pixel_at(const struct pixel_canvas *canvas, struct point at)
{
    return project_point(&canvas->projection, point_offset(at, canvas->shake.x, canvas->shake.y));
}

void pixel_fill(struct surface *surface, struct shape shape, const struct paint *paint);
void pixel_outline(struct surface *surface, struct shape shape, const struct paint *paint);
void pixel_line(struct surface *surface, struct point from, struct point to,
                const struct paint *paint);
void pixel_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style);
void pixel_tile(struct pixel_canvas *canvas, const struct outline *outline,
                const struct paint *paint);
void pixel_text(struct surface *surface, struct point at, const char *text,
                struct text_style style);

#endif
