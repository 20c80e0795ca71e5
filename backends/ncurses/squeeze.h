/* curses sets both ink and paper whenever either changes, which is a third of a frame's bytes. */
#ifndef TTYCADE_NCURSES_SQUEEZE_H
#define TTYCADE_NCURSES_SQUEEZE_H

#include <stddef.h>

/* Removes each setting of a colour that is already in force, and returns the new length. */
size_t squeeze_colours(char *bytes, size_t length);

#endif
