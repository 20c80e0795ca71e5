/* A surface that shows the pixel art in block characters, at two to eight dots a cell. Shapes are
 * drawn at the dots' own size, so that lines stay one dot thick, and text stays text.
 *
 * A cell has only two colours, so art that moved by half a cell would change its look at every
 * step. Sprites and materials therefore move sideways by whole cells. */
#ifndef TTYCADE_RASTER_BLOCK_CANVAS_H
#define TTYCADE_RASTER_BLOCK_CANVAS_H

#include "backends/raster/block_glyphs.h"
#include "backends/raster/block_shrink.h"
#include "backends/raster/cell_canvas.h"
#include "backends/raster/pixel_canvas.h"

struct block_canvas {
    struct pixel_canvas dots;
    struct cell_canvas text; /* over the dots, wherever there is a glyph */
    bool has_text;
    enum block_set set;
    struct size cell; /* in dots */
    struct block_colours *colours;
    struct shrunk_cache *cache;
};

/* Sets the size of a zeroed or used canvas. False, and no change, without the memory. */
bool block_canvas_resize(struct block_canvas *canvas, struct size cells, enum block_set set);
void block_canvas_free(struct block_canvas *canvas);
struct surface *block_canvas_begin(struct block_canvas *canvas);
/* Merges dots and text into cells, row after row. They last until the next frame begins. */
const struct cell *block_canvas_finish(struct block_canvas *canvas);

#endif
