/* Carries a pixel canvas into a display's buffer: one pass scales, turns and converts whatever
 * differs from what that buffer last got. Scanout memory is slow to read, so it is only written,
 * top to bottom. */
#ifndef TTYCADE_RASTER_SCANOUT_H
#define TTYCADE_RASTER_SCANOUT_H

#include <stddef.h>

#include "backends/raster/pixel_canvas.h"

enum pixel_format {
    PIXELS_XRGB8888,
    PIXELS_RGB565,
};

struct framebuffer {
    void *memory;
    size_t pitch;     /* bytes from one row to the next */
    struct size size; /* as the hardware sees it, before any turn */
    enum pixel_format format;
    bool blue_on_top; /* red and blue have changed places */
};

/* One for each buffer. */
struct scanout;

/* The picture is turned clockwise: after one quarter its top lies along the buffer's right. */
struct scanout *scanout_create(struct framebuffer buffer, int quarter_turns);
void scanout_destroy(struct scanout *scanout);
/* The next update writes the whole buffer. */
void scanout_turn(struct scanout *scanout, int quarter_turns);
/* Returns a rectangle of the buffer that holds all that was written; empty if nothing was. */
struct rect scanout_update(struct scanout *scanout, const struct pixel_canvas *canvas);

/* The size of the picture that fills a buffer after that turn. */
struct size turned_size(struct size size, int quarter_turns);

#endif
