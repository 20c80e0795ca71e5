/* Joining, leaving and going idle, for every game.
 *
 * A person can join while the variant has room and the game has not locked the seat. They are a
 * guest until they steer, since the press may have been a slip, and a guest who falls silent loses
 * the seat. A bot sits wherever the game needs a player and has no person, and stands in for
 * one whose link is lost. */
#ifndef TTYCADE_MATCH_SEATS_H
#define TTYCADE_MATCH_SEATS_H

#include "core/game.h"

#define GUEST_PATIENCE_TICKS SECONDS(6)

struct seats {
    struct seating seating;
    int silent_ticks[MAX_PLAYERS]; /* of a guest */
};

/* The first of the people, or with none the first bot, takes `first_seat`. Those for whom the
 * variant has no room are left out. */
struct seating seats_at_start(const struct variant *variant, int people, int first_seat);
bool seats_can_join(struct seating seating, const struct variant *variant, int seat, bool locked);
/* Decides who has the seat in the tick that `input` is for. */
void seats_step(struct seats *seats, const struct variant *variant, int seat, bool locked,
                const struct player_input *input);

#endif
