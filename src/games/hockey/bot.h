/* An opponent at play. It sees the puck as it was a moment ago, guesses the rest, drags its mallet
 * as a finger would, and strikes as anyone does. */
#ifndef TTYCADE_HOCKEY_BOT_H
#define TTYCADE_HOCKEY_BOT_H

#include "games/hockey/state.h"

void hockey_bot_start(struct bot *bot, enum level level, uint32_t seed);
void hockey_bot_concede(struct bot *bot, const struct journey *journey);
struct player_input hockey_bot_play(struct hockey *hockey, int player);

/* Whether it is showing that its special shot is coming. */
static inline bool hockey_bot_is_telling(const struct hockey *hockey, int player)
{
    return hockey->phase == PHASE_PLAY && hockey->bot[player].tell_ticks > 0;
}

#endif
