/* The match: serving, goals and the clock. */
#ifndef TTYCADE_HOCKEY_RULES_H
#define TTYCADE_HOCKEY_RULES_H

#include "games/hockey/state.h"

void hockey_start(struct hockey *hockey, const struct game_setup *setup);
void hockey_reseat(struct hockey *hockey, int seat, enum occupant occupant);
void hockey_step(struct hockey *hockey, const struct game_input *input, struct cues *cues);

#endif
