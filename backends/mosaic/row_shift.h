/* Sideways scrolling. Deleting characters at the start of a row moves the rest left for a few
 * bytes, where repainting it takes hundreds. That halves the bytes of a scrolling mosaic. */
#ifndef TTYCADE_MOSAIC_ROW_SHIFT_H
#define TTYCADE_MOSAIC_ROW_SHIFT_H

#include "backends/raster/cell_canvas.h"

/* How many cells left `shown` should move to be cheapest to turn into `wanted`; mostly 0. A good
 * `guess`, such as the shift of the row above, cuts the other tries short. */
int row_shift_choose(const struct cell *shown, const struct cell *wanted, int width, int guess);
/* The cells that come in are left zero, which matches none that is drawn. */
void row_shift_apply(struct cell *row, int width, int shift);

#endif
