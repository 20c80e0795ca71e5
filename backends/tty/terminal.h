/* The backend for terminals, called ncurses whichever presenter draws the picture. */
#ifndef TTYCADE_TTY_TERMINAL_H
#define TTYCADE_TTY_TERMINAL_H

#include "core/backend.h"

extern const struct backend_driver ncurses_driver;

#endif
