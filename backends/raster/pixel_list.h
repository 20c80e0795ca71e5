/* The drawing calls of a frame, noted instead of drawn. At its end they are run only where it
 * can differ from the last frame. A frame with more calls or text than fit is drawn in full. */
#ifndef TTYCADE_RASTER_PIXEL_LIST_H
#define TTYCADE_RASTER_PIXEL_LIST_H

#include "backends/raster/pixel_canvas.h"

/* It is freed with free(). */
struct pixel_list *pixel_list_create(void);

/* These are as in pixel_draw.h, for a canvas that has a list. */
void pixel_list_fill(struct surface *surface, struct shape shape, const struct paint *paint);
void pixel_list_outline(struct surface *surface, struct shape shape, const struct paint *paint);
void pixel_list_line(struct surface *surface, struct point from, struct point to,
                     const struct paint *paint);
void pixel_list_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                       struct sprite_style style);
void pixel_list_text(struct surface *surface, struct point at, const char *text,
                     struct text_style style);

/* Draws all that has been noted, in mid-frame. This frame and the next are then drawn in full. */
void pixel_list_flush(struct pixel_canvas *canvas);
/* Forgets a frame that was never finished. */
void pixel_list_begin(struct pixel_canvas *canvas);
void pixel_list_finish(struct pixel_canvas *canvas);

#endif
