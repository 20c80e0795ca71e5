/* The demonstration's pilot. It plays as people do, flapping just before it would sink below the
 * next gap, and no faster than five times a second. */
#ifndef TTYCADE_FLAPPY_BOT_H
#define TTYCADE_FLAPPY_BOT_H

#include "games/flappy/rules.h"

struct player_input flappy_bot_play(struct flappy *game, int seat);

#endif
