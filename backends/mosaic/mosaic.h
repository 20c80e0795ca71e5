/* The pixel art in block characters. */
#ifndef TTYCADE_MOSAIC_MOSAIC_H
#define TTYCADE_MOSAIC_MOSAIC_H

#include "backends/tty/presenter.h"

/* The finest characters that the terminal is known to draw. */
extern const struct presenter_ops mosaic_presenter;
/* Two dots to a cell. */
extern const struct presenter_ops half_blocks_presenter;

#endif
