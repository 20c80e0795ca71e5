/* Flappy: one button keeps a bird in the air through an endless line of pipes. */
#ifndef TTYCADE_FLAPPY_FLAPPY_H
#define TTYCADE_FLAPPY_FLAPPY_H

#include "core/game.h"

extern const struct game flappy_game;

#endif
