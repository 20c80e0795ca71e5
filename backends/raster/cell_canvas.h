/* A surface made of 7-bit character cells, in ordinary memory. */
#ifndef TTYCADE_RASTER_CELL_CANVAS_H
#define TTYCADE_RASTER_CELL_CANVAS_H

#include "backends/raster/projection.h"

/* The menus need this much room. */
#define MIN_COLUMNS 64
#define MIN_ROWS 20

struct cell {
    char glyph;
    uint8_t ink, paper; /* enum colour */
};

struct cell_canvas {
    struct surface surface;
    struct projection projection;
    struct rect clip;
    struct cell *cells; /* projection.dots of them, row after row */
};

/* Sets the size of a zeroed or used canvas. False, and no change, without the memory. */
bool cell_canvas_resize(struct cell_canvas *canvas, struct size cells);
void cell_canvas_free(struct cell_canvas *canvas);
struct surface *cell_canvas_begin(struct cell_canvas *canvas, struct staging staging);

#endif
