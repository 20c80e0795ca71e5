/* The strike: a lunge in a straight line, which cannot be called back.
 *
 * Place gives the shot its line, from where the mallet stood through the puck. Timing gives its
 * power. Steering to one side bends it towards that corner of the goal, or towards the bank shot
 * off that wall if the line is nearer to that. A lunge that meets nothing stuns the mallet. */
#ifndef TTYCADE_HOCKEY_STRIKE_H
#define TTYCADE_HOCKEY_STRIKE_H

#include "games/hockey/state.h"

/* For player 1: the way that a puck must leave to make the shot. */
struct vec hockey_shot_way(struct vec puck, struct aimed_shot shot);
/* For player 1: where a lunge goes for that puck. */
struct vec hockey_lunge_target(struct body puck);

void hockey_begin_strike(struct hockey *hockey, int player);
/* The velocity that a lunging mallet gives to a puck that it meets now. */
struct vec hockey_struck_velocity(const struct mallet *mallet, int player, struct vec puck);
bool hockey_strike_is_sweet(const struct mallet *mallet);
/* Whether a puck that left at `velocity` went well off the line of the lunge. */
bool hockey_strike_was_bent(const struct mallet *mallet, struct vec velocity);

#endif
