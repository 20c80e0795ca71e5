#include "games/games.h"

#include <string.h>

#include "games/brawler/brawler.h"
#include "games/flappy/flappy.h"
#include "games/hockey/hockey.h"

const struct game *const games[] = {
    &hockey_game,
    &brawler_game,
    &flappy_game,
};

const int game_count = COUNT_OF(games);

_Static_assert(COUNT_OF(games) <= MAX_GAMES, "the settings have room for every game");

const struct game *game_named(const char *name)
{
    for (int i = 0; i < game_count; i++) {
        if (strcmp(games[i]->name, name) == 0) {
            return games[i];
        }
    }
    return NULL;
}
