/* Shows a grid of cells through curses, which works out what to send to this kind of terminal. */
#ifndef TTYCADE_NCURSES_PAINTER_H
#define TTYCADE_NCURSES_PAINTER_H

#include "backends/ncurses/colours.h"
#include "backends/ncurses/spool.h"
#include "backends/raster/block_canvas.h"
#include "system/failure.h"

struct painter {
    struct screen *screen;
    struct colours colours;
    bool unicode, slides;
    struct size size;
    enum colour_depth depth;
    uint8_t likeness[PALETTE_SIZE]; /* of each ink, at that depth */
    struct cell *shown;             /* what curses was last given */
    struct cell *wanted;
    uint8_t last_ink;
};

/* For a zeroed painter. It is the size that the terminal's description gives until resized. */
bool painter_open(struct painter *painter, struct spool *spool, struct failure *failure);
void painter_close(struct painter *painter);

/* Makes the next frame repaint everything. False, and no change, without the memory. */
bool painter_reset(struct painter *painter, struct size size, enum colour_depth depth);
/* Takes a frame, and returns whether it differs from the last. */
bool painter_compose(struct painter *painter, const struct cell *cells);
/* Writes the difference to the spool. */
void painter_paint(struct painter *painter, struct spool *spool);

#endif
