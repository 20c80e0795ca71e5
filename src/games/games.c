#include "games/games.h"

#include "games/hockey/hockey.h"

const struct game *const games[] = {
    &hockey_game,
};

const int game_count = COUNT_OF(games);
