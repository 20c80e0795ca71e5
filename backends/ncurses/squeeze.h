/* Colours are most of a frame's bytes. curses sets both ink and paper whenever either changes, and
 * resets them after every frame. This filter holds each change back until something is drawn that
 * needs it. It also spells out REP, which some terminals lack and others ignore after a change of
 * colour. It touches no device. */
#ifndef TTYCADE_NCURSES_SQUEEZE_H
#define TTYCADE_NCURSES_SQUEEZE_H

#include "backends/tty/spool.h"

#define SETTING_CAPACITY 24

/* Colours as SGR parameters, such as "38;5;75". Empty if not known. */
struct colour_settings {
    char ink[SETTING_CAPACITY], paper[SETTING_CAPACITY];
};

/* Zeroed, it knows nothing of the terminal's state. */
struct squeezer {
    struct colour_settings in_force, wanted;
    bool owes_home;    /* each frame ends there, and most begin by moving elsewhere */
    bool colours_only; /* nothing else, such as bold, has been set since the last reset */
};

/* Filters whole sequences into the spool. */
void squeeze(struct squeezer *squeezer, const char *from, size_t length, struct spool *to);

#endif
