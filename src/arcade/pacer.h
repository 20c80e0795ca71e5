/* When ticks fall due. They follow the clock, so the game's speed never depends on the display.
 * Where the display refreshes at nearly the same rate, they are nudged into step with it, so that
 * every refresh shows exactly one new tick. */
#ifndef TTYCADE_ARCADE_PACER_H
#define TTYCADE_ARCADE_PACER_H

#include "core/event.h"

struct pacer {
    microseconds epoch;
    int64_t ticks; /* since the epoch */
    microseconds presented;
};

/* The first tick is due at once. */
struct pacer pacer_start(microseconds now);
microseconds pacer_due(const struct pacer *pacer);
/* Takes a tick if one is due, and says for when. After a long hold-up the lost ones are dropped. */
bool pacer_take(struct pacer *pacer, microseconds now, microseconds *due);
void pacer_note_present(struct pacer *pacer, microseconds time);
void pacer_note_vblank(struct pacer *pacer, microseconds time);

#endif
