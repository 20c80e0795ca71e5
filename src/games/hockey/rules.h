/* The match: serving, goals, the clocks, and the rungs of the ladder. */
#ifndef TTYCADE_HOCKEY_RULES_H
#define TTYCADE_HOCKEY_RULES_H

#include "games/hockey/state.h"

void hockey_start(struct hockey *hockey, const struct game_setup *setup);
void hockey_reseat(struct hockey *hockey, int seat, enum occupant occupant);
void hockey_step(struct hockey *hockey, const struct game_input *input, struct cues *cues);
/* How long the present one lasts, a replay aside. */
int hockey_stoppage_ticks(const struct hockey *hockey);

#endif
