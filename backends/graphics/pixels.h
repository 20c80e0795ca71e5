/* The panel's own picture, as an image in the terminal. */
#ifndef TTYCADE_GRAPHICS_PIXELS_H
#define TTYCADE_GRAPHICS_PIXELS_H

#include "backends/tty/presenter.h"

extern const struct presenter_ops pixels_presenter;

#endif
