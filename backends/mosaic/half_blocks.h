/* The blocks look: the pixel art at two dots to a cell. */
#ifndef TTYCADE_MOSAIC_HALF_BLOCKS_H
#define TTYCADE_MOSAIC_HALF_BLOCKS_H

#include "backends/tty/presenter.h"

extern const struct presenter_ops half_blocks_presenter;

#endif
