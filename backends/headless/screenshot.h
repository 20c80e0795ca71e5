/* Frames as files. */
#ifndef TTYCADE_HEADLESS_SCREENSHOT_H
#define TTYCADE_HEADLESS_SCREENSHOT_H

#include "backends/raster/cell_canvas.h"
#include "backends/raster/scanout.h"
#include "system/failure.h"

#define SCREENSHOT_NAMES "a name that ends in .png, .txt or .ans"

enum screenshot_kind {
    SCREENSHOT_PNG,
    SCREENSHOT_TEXT,
    SCREENSHOT_ANSI, /* text with colour codes */
    SCREENSHOT_UNKNOWN,
};

enum screenshot_kind screenshot_kind_of(const char *path);
bool screenshot_pixels(const char *path, struct framebuffer buffer, struct failure *failure);
bool screenshot_cells(const char *path, const struct cell_canvas *canvas, struct failure *failure);

#endif
