/* The table of games, in the order the menu shows them. */
#ifndef TTYCADE_GAMES_GAMES_H
#define TTYCADE_GAMES_GAMES_H

#include "core/game.h"

extern const struct game *const games[];
extern const int game_count;

#endif
