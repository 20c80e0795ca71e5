/* Air hockey, for two people or one against a bot. */
#ifndef TTYCADE_HOCKEY_H
#define TTYCADE_HOCKEY_H

#include "core/game.h"

extern const struct game hockey_game;

#endif
