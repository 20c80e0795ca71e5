/* The palette as this terminal's colours. Wherever there is colour the background is painted too,
 * so the picture is the same in a light terminal as in a dark one. */
#ifndef TTYCADE_TTY_COLOURS_H
#define TTYCADE_TTY_COLOURS_H

#include "core/palette.h"

#define BASIC_COLOURS 8
#define INDEXED_COLOURS 256

enum colour_depth {
    DEPTH_BARE,  /* glyphs alone */
    DEPTH_BOLD,  /* bright inks are bold */
    DEPTH_BASIC, /* eight inks, plain or bright, on black */
    DEPTH_FULL,  /* the whole palette, as ink and as paper */
};

struct colours {
    enum colour_depth deepest; /* that the terminal has and the user allows */
    bool indexed;              /* it has just 256, which can be tuned */
    int number[PALETTE_SIZE];  /* the terminal's, at DEPTH_FULL */
};

/* For a zeroed struct, and a terminal with `count` colours. */
void colours_choose(struct colours *colours, int count);

#endif
