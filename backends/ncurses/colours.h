/* The palette as curses attributes. Wherever there is colour the background is painted too, so
 * the picture is the same in a light terminal as in a dark one. */
#ifndef TTYCADE_NCURSES_COLOURS_H
#define TTYCADE_NCURSES_COLOURS_H

#include "core/palette.h"

#define INDEXED_COLOURS 256

enum colour_depth {
    DEPTH_BARE,  /* glyphs alone */
    DEPTH_BOLD,  /* bright inks are bold */
    DEPTH_BASIC, /* eight inks, plain or bright, on black */
    DEPTH_FULL,  /* the whole palette, as ink and as paper */
};

struct colours {
    enum colour_depth deepest; /* that the terminal has and the user allows */
    int number[PALETTE_SIZE];  /* the terminal's, at DEPTH_FULL */
    int pairs_used;
    uint16_t full_pair[PALETTE_SIZE][PALETTE_SIZE]; /* by paper and ink; 0 until first needed */
    uint16_t basic_pair[2][BASIC_WHITE + 1];        /* by brightness and hue */
};

struct pen {
    int pair;
    bool bold;
};

/* For a zeroed struct, once curses has started. */
void colours_start(struct colours *colours);
/* The one colour that stands for all those that look like `ink` at this depth. */
enum colour colours_likeness(enum colour_depth depth, enum colour ink);
struct pen colours_pen(struct colours *colours, enum colour_depth depth, enum colour ink,
                       enum colour paper);

#endif
