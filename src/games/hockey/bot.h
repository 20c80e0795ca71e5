/* The four opponents. Each sees the puck as it was a moment ago, guesses the rest, and drags its
 * mallet as a finger would. */
#ifndef TTYCADE_HOCKEY_BOT_H
#define TTYCADE_HOCKEY_BOT_H

#include "games/hockey/state.h"

void hockey_bot_start(struct bot *bot, enum level level, uint32_t seed);
struct player_input hockey_bot_play(struct hockey *hockey, int player);

#endif
