/* A surface made of character cells, in ordinary memory. It draws in 7-bit characters alone. */
#ifndef TTYCADE_RASTER_CELL_CANVAS_H
#define TTYCADE_RASTER_CELL_CANVAS_H

#include "backends/raster/projection.h"

/* The menus need this much room. */
#define MIN_COLUMNS 64
#define MIN_ROWS 20

/* It has no padding, so grids can be compared as memory. */
struct cell {
    int32_t glyph;       /* a Unicode code point */
    uint16_t ink, paper; /* enum colour */
};

#define BLANK_CELL ((struct cell){.glyph = ' ', .ink = COLOUR_WHITE, .paper = COLOUR_BLACK})

/* The ink of a blank cannot be seen. */
static inline bool cells_look_alike(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.paper == b.paper && (a.ink == b.ink || a.glyph == ' ');
}

static inline bool cells_are_too_few(struct size cells)
{
    return cells.w < MIN_COLUMNS || cells.h < MIN_ROWS;
}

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
