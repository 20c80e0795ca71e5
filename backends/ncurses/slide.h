/* Sideways scrolling. Deleting a character moves the rest of its row left for a few bytes, where
 * repainting the row takes hundreds, but curses sees that chance only if the whole row matches.
 * So rows are slid first, and curses then paints what is still wrong. */
#ifndef TTYCADE_NCURSES_SLIDE_H
#define TTYCADE_NCURSES_SLIDE_H

#include "backends/ncurses/spool.h"
#include "backends/raster/cell_canvas.h"

/* Once curses has started. */
bool slide_is_possible(void);
/* Slides the rows that gain by it: on the terminal, in curses' idea of it, and in `shown`. */
void slide_rows(struct cell *shown, const struct cell *wanted, struct size size,
                struct spool *spool);

#endif
