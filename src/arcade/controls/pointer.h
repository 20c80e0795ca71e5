/* A finger or the mouse, as one smooth position a tick, in the game's units.
 *
 * Panels report 25 to 120 times a second. Jumping to each report would make a slow panel's swipe
 * a series of violent hops, so the pointer travels for as long as a report takes. A finger's
 * travels to where the next report is expected, and so keeps up. The mouse's travels to the last
 * one, since a terminal reports it in whole cells, which are too coarse to tell a speed from. */
#ifndef TTYCADE_ARCADE_CONTROLS_POINTER_H
#define TTYCADE_ARCADE_CONTROLS_POINTER_H

#include "arcade/controls/forecast.h"
#include "core/input.h"

/* For this many ticks it may be where the finger has not been seen to go. */
#define MOST_TICKS_AHEAD 3

struct pointer {
    enum aim aim;
    bool lifted; /* but it finishes its journey, so that a flick is not cut short */
    int id;
    struct vec from, to;
    microseconds reported; /* when it set out for `to` */
    microseconds interval; /* between reports */
    struct forecast forecast;
    struct vec trail[MOST_TICKS_AHEAD]; /* where it was in the last ticks, newest first */
};

void pointer_land(struct pointer *pointer, int id, struct vec at, microseconds time);
void pointer_move_mouse(struct pointer *pointer, struct vec at, microseconds time);
void pointer_move_finger(struct pointer *pointer, struct vec at, microseconds time);
bool pointer_is_down(const struct pointer *pointer);
enum aim pointer_tick(struct pointer *pointer, microseconds now, struct vec *at);

#endif
