/* The demonstration's pilot. It plays as people do, flapping just before it would sink below the
 * next gap, and no faster than five times a second. */
#ifndef TTYCADE_FLAPPY_BOT_H
#define TTYCADE_FLAPPY_BOT_H

#include "games/flappy/rules.h"

void flappy_play_bots(struct flappy *game, struct game_input *input);

#endif
