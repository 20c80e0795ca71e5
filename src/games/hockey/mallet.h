/* What a player's input asks of their mallet: following a finger, steering, or striking. */
#ifndef TTYCADE_HOCKEY_MALLET_H
#define TTYCADE_HOCKEY_MALLET_H

#include "games/hockey/physics.h"

struct mallet_move hockey_plan_mallet(struct hockey *hockey, int player,
                                      const struct player_input *input);
/* After the physics. `from` is where the mallet was before it. */
void hockey_settle_mallet(struct hockey *hockey, int player, const struct player_input *input,
                          struct vec from, struct cues *cues);
/* From the start of a lunge to the end of the recoil, it takes no orders. */
bool hockey_mallet_is_striking(const struct mallet *mallet);

#endif
