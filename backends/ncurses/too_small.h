/* What a window that is too small to play in shows instead: the size that is needed. */
#ifndef TTYCADE_NCURSES_TOO_SMALL_H
#define TTYCADE_NCURSES_TOO_SMALL_H

#include "backends/raster/cell_canvas.h"

void too_small_draw(struct cell_canvas *canvas);

#endif
