/* The palette as curses attributes, with colour pairs made as they are first needed. */
#ifndef TTYCADE_NCURSES_PENS_H
#define TTYCADE_NCURSES_PENS_H

#include "backends/tty/colours.h"

struct pens {
    const struct colours *colours;
    int pairs_used;
    uint16_t full_pair[PALETTE_SIZE][PALETTE_SIZE]; /* by paper and ink; 0 until first needed */
    uint16_t basic_pair[2][BASIC_WHITE + 1];        /* by brightness and hue */
};

struct pen {
    int pair;
    bool bold;
};

/* For a zeroed struct, once curses has started. */
void pens_start(struct pens *pens, const struct colours *colours);
/* The one colour that stands for all those that look like `ink` at this depth. */
enum colour pens_likeness(enum colour_depth depth, enum colour ink);
struct pen pens_choose(struct pens *pens, enum colour_depth depth, enum colour ink,
                       enum colour paper);

#endif
