/* A tick of open play: everything moves, is heard, and is remembered. */
#ifndef TTYCADE_HOCKEY_RALLY_H
#define TTYCADE_HOCKEY_RALLY_H

#include "games/hockey/state.h"

void hockey_begin_rally(struct hockey *hockey);
void hockey_step_rally(struct hockey *hockey, const struct game_input *input, struct cues *cues);

#endif
