/* Moves the mallets and the pucks through one tick.
 *
 * The tick is cut into steps far shorter than any radius, so nothing can pass through anything.
 * A step that would leave two things overlapping is not taken, so they never do. */
#ifndef TTYCADE_HOCKEY_PHYSICS_H
#define TTYCADE_HOCKEY_PHYSICS_H

#include "games/hockey/state.h"

/* Where a mallet wants to be by the end of the tick: within its half, and within its top speed. */
struct mallet_move {
    struct vec to;
    bool hits; /* otherwise it gives way to a puck */
};

/* Returns the hardest impact, if there was any. Stops as soon as a puck is in a goal. */
struct impact hockey_step_physics(struct hockey *hockey,
                                  const struct mallet_move moves[MAX_PLAYERS]);
/* The first that is wholly over a line, or -1. */
int hockey_puck_in_goal(const struct hockey *hockey);

#endif
