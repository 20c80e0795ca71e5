#include "games/games.h"

#include "games/brawler/brawler.h"
#include "games/flappy/flappy.h"
#include "games/hockey/hockey.h"

const struct game *const games[] = {
    &hockey_game,
    &brawler_game,
    &flappy_game,
};

const int game_count = COUNT_OF(games);
