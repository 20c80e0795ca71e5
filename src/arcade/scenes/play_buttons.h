/* Where the buttons lie over a game: out of the way of every finger that is playing it. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_BUTTONS_H
#define TTYCADE_ARCADE_SCENES_PLAY_BUTTONS_H

#include "arcade/ui/layout.h"

enum {
    PLAY_PAUSE = 1,
    PLAY_FAR_PAUSE,
    PLAY_JOIN,
    PLAY_FIRST_CHOICE,
};

struct play_buttons {
    bool for_fingers;        /* rather than for a mouse */
    bool between_halves;     /* the corners are in the players' reach */
    bool matches_gamepad;    /* a touch gamepad is showing */
    const struct ramp *join; /* the colours of a second player who could join, or NULL */
};

void play_buttons_lay_out(struct play_buttons buttons, struct layout *layout);
/* The stage pixels that they take from the right of a game's top lines, beside a gamepad. */
int play_buttons_width(struct play_buttons buttons, const struct viewport *view);

#endif
