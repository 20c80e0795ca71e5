/* A finger or the mouse, as one smooth position a tick.
 *
 * Panels report 25 to 120 times a second. Jumping to each report would make a slow panel's swipe
 * a series of violent hops, so the pointer travels to each one in the time that the finger took. */
#ifndef TTYCADE_ARCADE_CONTROLS_POINTER_H
#define TTYCADE_ARCADE_CONTROLS_POINTER_H

#include "core/event.h"
#include "core/input.h"

struct pointer {
    enum aim aim;
    bool lifted; /* but it finishes its journey, so that a flick is not cut short */
    int id;
    struct vec from, to;
    microseconds reported; /* when it set out for `to` */
    microseconds interval; /* between reports */
};

void pointer_land(struct pointer *pointer, int id, struct vec at, microseconds time);
void pointer_move(struct pointer *pointer, struct vec at, microseconds time);
bool pointer_is_down(const struct pointer *pointer);
enum aim pointer_tick(struct pointer *pointer, microseconds now, struct vec *at);

#endif
