/* Writes a grid of cells straight to an ANSI terminal, sending only those that have changed. A
 * glyph may be any code point that is one cell wide, so it serves every kind of mosaic. It touches
 * no device. */
#ifndef TTYCADE_MOSAIC_CELL_WRITER_H
#define TTYCADE_MOSAIC_CELL_WRITER_H

#include "backends/raster/cell_canvas.h"
#include "backends/tty/spool.h"
#include "backends/tty/terminfo.h"

/* Zeroed, it is ready to be reset, apart from `terminfo`. */
struct cell_writer {
    const struct terminfo *terminfo;
    bool spills; /* a block may leave a sliver in the cells beside it. Set it after a reset */
    struct size size;
    struct cell *shown;
    bool cleared;           /* since the reset */
    struct point cursor;    /* x is size.w where that is not known */
    enum colour ink, paper; /* in force, or COLOUR_NONE */
};

/* Whether it can show the whole palette on this terminal, as it must. */
bool cell_writer_can_colour(const struct terminfo *terminfo);
/* Makes the next frame repaint everything. False, and no change, without the memory. */
bool cell_writer_reset(struct cell_writer *writer, struct size size);
void cell_writer_free(struct cell_writer *writer);

bool cell_writer_differs(const struct cell_writer *writer, const struct cell *cells);
void cell_writer_paint(struct cell_writer *writer, const struct cell *cells, struct spool *spool);

#endif
