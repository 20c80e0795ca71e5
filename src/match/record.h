/* One seat's input for one tick, in six bytes. A match takes nothing else from people, so what is
 * played is exactly what could be stored or sent. */
#ifndef TTYCADE_MATCH_RECORD_H
#define TTYCADE_MATCH_RECORD_H

#include "core/input.h"

/* All zeros is a player who does nothing. */
struct record {
    uint16_t buttons;
    int16_t target_x, target_y; /* in sixteenths of a unit */
};

struct tick_records {
    struct record seat[MAX_PLAYERS];
};

/* The target is rounded, and brought within TARGET_LIMIT. */
struct record record_pack(struct player_input input);
/* Whether record_pack could have made it. */
bool record_is_valid(struct record record);
struct player_input record_unpack(struct record record);
/* Whether it joins, leaves or calls for a stand-in. */
bool record_changes_seat(struct record record);
/* What follows it if the player does nothing new: moves and the target stay, and presses do not. */
struct record record_held(struct record record);

#endif
