/* Bots play so many frames of a game, for a profiler or an emulator to count the work. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "tests/bench/player.h"

enum {
    GAME = 1,
    WIDTH,
    HEIGHT,
    QUARTER_TURNS,
    FRAMES,
    ARGUMENT_COUNT
};

static int game_called(const char *name)
{
    for (int game = 0; game < game_count; game++) {
        if (strcmp(games[game]->name, name) == 0) {
            return game;
        }
    }
    return -1;
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int count, char **arguments)
{
    if (count != ARGUMENT_COUNT || game_called(arguments[GAME]) < 0) {
        fputs("Usage: play GAME WIDTH HEIGHT QUARTER-TURNS FRAMES\n", stderr);
        return 2;
    }
    struct size buffer = {number(arguments[WIDTH]), number(arguments[HEIGHT])};
    player_open(game_called(arguments[GAME]), buffer, number(arguments[QUARTER_TURNS]));
    for (int left = number(arguments[FRAMES]); left > 0; left--) {
        player_frame();
    }
    player_close();
    return 0;
}
