/* A surface made of palette indices, in ordinary memory. It has one pixel for each of the stage's,
 * and is enlarged on its way to the screen. A screen too small for that to look even gets a canvas
 * of its own size instead, on which shapes and sprites are scaled but text stays whole. */
#ifndef TTYCADE_RASTER_PIXEL_CANVAS_H
#define TTYCADE_RASTER_PIXEL_CANVAS_H

#include "backends/raster/projection.h"
#include "core/backend.h"

struct pixel_canvas {
    struct surface surface;
    struct size screen; /* the way up that the picture is seen */
    enum scale_policy policy;
    struct size magnified; /* the canvas's size once enlarged: the screen's, or a little more */
    struct projection projection;
    int text_zoom; /* pixels to each of the font's */
    struct rect clip;
    struct point shake;
    uint8_t *pixels; /* projection.dots of them, row after row; never more than the screen has */
    struct pixel_list *list; /* or NULL: see pixel_canvas_defer */
};

bool pixel_canvas_init(struct pixel_canvas *canvas, struct size screen, enum scale_policy policy);
/* For a screen of as many pixels, such as the same one turned. */
void pixel_canvas_reshape(struct pixel_canvas *canvas, struct size screen);
void pixel_canvas_free(struct pixel_canvas *canvas);
struct surface *pixel_canvas_begin(struct pixel_canvas *canvas, struct staging staging);

/* Makes the canvas redraw only what changes from frame to frame. From then on each frame must
 * cover it, and `pixels` is up to date only after pixel_canvas_finish, and is only to be read.
 * False if memory ran out. */
bool pixel_canvas_defer(struct pixel_canvas *canvas);
void pixel_canvas_finish(struct pixel_canvas *canvas);

#endif
