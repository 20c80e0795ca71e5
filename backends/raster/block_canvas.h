/* A surface that shows the pixel art in character cells, two square dots to a cell. Shapes are
 * drawn at the dots' own size, so that outlines stay one dot thick, and text stays text. */
#ifndef TTYCADE_RASTER_BLOCK_CANVAS_H
#define TTYCADE_RASTER_BLOCK_CANVAS_H

#include "backends/raster/cell_canvas.h"
#include "backends/raster/pixel_canvas.h"

/* U+2584. Many fonts leave a seam above the upper half block. */
#define LOWER_HALF_BLOCK 0x2584

struct block_canvas {
    struct pixel_canvas dots;
    struct cell_canvas text; /* over the dots, wherever there is a glyph */
    bool has_text;
    uint8_t *scratch;     /* two bytes a dot, for shrinking a sprite in */
    struct span *columns; /* and one of these a column */
};

/* Sets the size of a zeroed or used canvas. False, and no change, without the memory. */
bool block_canvas_resize(struct block_canvas *canvas, struct size cells);
void block_canvas_free(struct block_canvas *canvas);
struct surface *block_canvas_begin(struct block_canvas *canvas);
/* Merges dots and text into cells, row after row. They last until the next frame begins. */
const struct cell *block_canvas_finish(struct block_canvas *canvas);

/* The surface's sprite call. */
void block_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style);

#endif
