/* Seeded random records, which reach the rules that bots never do. */
#ifndef TTYCADE_TESTS_MASHER_H
#define TTYCADE_TESTS_MASHER_H

#include "core/rng.h"
#include "match/record.h"

struct masher {
    struct rng rng;
    int silent_ticks[MAX_PLAYERS]; /* still to pass without a sign of life */
};

/* Now and then they ask for the seat, give it up, or walk away for long enough to lose it. */
static inline struct player_input masher_input(struct masher *masher, int seat)
{
    struct rng *rng = &masher->rng;
    struct player_input input = {0};
    if (masher->silent_ticks[seat] > 0) {
        masher->silent_ticks[seat]--;
        return input;
    }
    input.join = rng_between(rng, 0, SECONDS(2)) == 0;
    if (input.join && rng_chance(rng, 20)) {
        masher->silent_ticks[seat] = SECONDS(7);
        return input;
    }
    input.leave = rng_between(rng, 0, SECONDS(20)) == 0;
    input.move_x = rng_between(rng, -1, 1);
    input.move_x = rng_chance(rng, 30) ? 1 : input.move_x;
    input.move_y = rng_between(rng, -1, 1);
    input.action = rng_between(rng, 0, 30) == 0;
    input.jump = rng_between(rng, 0, 60) == 0;
    input.aim = (enum aim)rng_between(rng, AIM_NONE, AIM_TRACK);
    input.target.x = rng_between(rng, -FIX(100), FIX(1124));
    input.target.y = rng_between(rng, -FIX(100), FIX(700));
    return input;
}

static inline struct tick_records masher_tick(struct masher *masher)
{
    struct tick_records records;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        records.seat[seat] = record_pack(masher_input(masher, seat));
    }
    return records;
}

#endif
