/* All that a game learns about its players: one record a tick, the same from keys, fingers, a
 * mouse, a pad or a bot. */
#ifndef TTYCADE_CORE_INPUT_H
#define TTYCADE_CORE_INPUT_H

#include <stdbool.h>

#include "core/fixed.h"
#include "core/seating.h"

/* No `target` lies this many units from the origin, along either axis. */
#define TARGET_LIMIT 2048

enum aim {
    AIM_NONE,
    AIM_BEGIN, /* a finger has just landed, or the mouse has taken over: `target` may be far off */
    AIM_TRACK,
};

struct player_input {
    int move_x, move_y; /* -1, 0 or 1 in the world's axes, y downwards */
    bool action, jump;  /* pressed since the last tick. No game needs a button held */
    bool join, leave;   /* a person asks for this seat, or gives it up: for the match to decide */
    bool stand_in;      /* its person has lost their link, and a bot is to keep it for this tick */
    enum aim aim;
    struct vec target; /* in world units, while aiming */
};

struct game_input {
    struct player_input player[MAX_PLAYERS];
};

#endif
