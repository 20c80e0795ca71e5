/* The ASCII look, drawn by curses, which works out what to send to any kind of terminal. */
#ifndef TTYCADE_NCURSES_ASCII_H
#define TTYCADE_NCURSES_ASCII_H

#include "backends/tty/presenter.h"

extern const struct presenter_ops ascii_presenter;

#endif
