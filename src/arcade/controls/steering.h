/* One player's direction, from keys and pads.
 *
 * Most terminals never say that a key was let go, and repeat only the last key pressed. There a
 * press starts a glide that ends by itself, and repeats keep it going. Each player has their own
 * glides, so nobody's keys can stop anybody else. */
#ifndef TTYCADE_ARCADE_CONTROLS_STEERING_H
#define TTYCADE_ARCADE_CONTROLS_STEERING_H

#include "arcade/controls/bindings.h"
#include "core/geometry.h"

struct steering_axis {
    uint32_t held[2]; /* towards low and high: a bit for each source that holds it */
    int latest;       /* -1 or 1: the way last pressed, which wins if both are held */
    int glide;        /* ticks still to move that way with nothing held */
    int glided;       /* ticks since the glide began */
    bool repeating;   /* the terminal is repeating its key */
    microseconds typed_at;
};

struct steering {
    struct steering_axis across, down;
};

void steering_hold(struct steering *steering, struct binding binding, bool held);
/* A press with no release to follow. `tap_ticks` is how long one glides along each axis. */
void steering_type(struct steering *steering, enum button button, microseconds time,
                   struct point tap_ticks);
/* The other player has pressed a key, which silences any that this one is still holding. */
void steering_lose_repeats(struct steering *steering);
void steering_halt(struct steering *steering);
struct point steering_tick(struct steering *steering);

#endif
