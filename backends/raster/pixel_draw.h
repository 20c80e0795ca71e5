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

static inline struct outline pixel_place(const struct pixel_canvas *canvas, struct shape shape)
{
    shape.box = rect_offset(shape.box, canvas->shake.x, canvas->shake.y);
    return project_shape(&canvas->projection, shape);
}

static inline bool paint_marks_pixels(const struct paint *paint)
{
    return paint->colour != COLOUR_NONE || paint->blend == BLEND_DARKEN ||
           paint->blend == BLEND_LIGHTEN;
}

/* The size of a sprite that suits the canvas. */
const struct picture *pixel_picture_of(const struct pixel_canvas *canvas,
                                       const struct sprite *sprite);
/* The pixels that a sprite, or text, may mark if nothing clips it. */
struct rect pixel_sprite_box(const struct pixel_canvas *canvas, const struct sprite *sprite,
                             struct point at, bool mirrored);
struct rect pixel_text_box(const struct pixel_canvas *canvas, struct point at, const char *text,
                           struct text_style style);

/* Whether the box lies across or down the shape without coming near a round corner. */
static inline bool passes_between_corners(const struct outline *outline, struct rect box)
{
    struct rect between = rect_inset(outline->box, outline->corner.w + 1, outline->corner.h + 1);
    return (box.x >= between.x && rect_right(box) <= rect_right(between)) ||
           (box.y >= between.y && rect_bottom(box) <= rect_bottom(between));
}

/* For shapes that have been placed. */
void pixel_fill_placed(struct pixel_canvas *canvas, struct outline outline,
                       const struct paint *paint);
void pixel_outline_placed(struct pixel_canvas *canvas, struct outline outline,
                          const struct paint *paint);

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
