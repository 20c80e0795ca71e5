/* The backend for terminals: curses paints the picture, and keys and the mouse come from stdin. */
#ifndef TTYCADE_NCURSES_TERMINAL_H
#define TTYCADE_NCURSES_TERMINAL_H

#include "core/backend.h"

extern const struct backend_driver ncurses_driver;

#endif
