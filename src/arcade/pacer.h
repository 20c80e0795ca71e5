/* When ticks fall due, and which are drawn. Ticks follow the clock, so the game's speed never
 * depends on the display. On one that refreshes at nearly their rate, each is moved to just before
 * a vertical blank, leaving only the time that recent frames have needed. So every refresh shows
 * one new tick, made from the freshest input. */
#ifndef TTYCADE_ARCADE_PACER_H
#define TTYCADE_ARCADE_PACER_H

#include "arcade/refresh.h"

struct pacer {
    microseconds epoch;
    int64_t ticks; /* since the epoch */
    struct refresh refresh;
    microseconds presented;
    microseconds worst_cost[2]; /* of a frame, in this batch of frames and in the one before */
    int frames;                 /* in this batch */
    microseconds notice;        /* that the display has been seen to need before a blank */
};

/* The first tick is due at once. */
struct pacer pacer_start(microseconds now);
/* Likewise, but it keeps what it has learnt of the display and of frames. */
void pacer_restart(struct pacer *pacer, microseconds now);
microseconds pacer_due(const struct pacer *pacer);
/* Takes a tick if one is due, and says for when. After a long hold-up the lost ones are dropped. */
bool pacer_take(struct pacer *pacer, microseconds now, microseconds *due);
/* Whether the next tick would reach the same blank as a frame that was drawn now. */
bool pacer_has_time_for_next(const struct pacer *pacer);

/* `began` is when work on the frame should have begun, so that a late wake-up counts as cost. */
void pacer_note_frame(struct pacer *pacer, microseconds began, microseconds presented);
/* `count` is as in EVENT_VBLANK. */
void pacer_note_flip(struct pacer *pacer, microseconds time, unsigned count);

#endif
