/* The table of games, in the order the menu shows them. */
#ifndef TTYCADE_GAMES_GAMES_H
#define TTYCADE_GAMES_GAMES_H

#include "core/game.h"

#define MAX_GAMES 16

extern const struct game *const games[];
extern const int game_count;

/* NULL if there is none. */
const struct game *game_named(const char *name);

#endif
