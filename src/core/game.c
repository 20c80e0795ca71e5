#include "core/game.h"

int game_variant_count(const struct game *game)
{
    int count = 0;
    while (count < MAX_VARIANTS && game->variants[count].name != NULL) {
        count++;
    }
    return count;
}

int game_option_count(const struct game *game)
{
    int count = 0;
    while (count < MAX_OPTIONS && game->options[count].name != NULL) {
        count++;
    }
    return count;
}

int option_value_count(const struct game_option *option)
{
    int count = 0;
    while (option->values[count] != NULL) {
        count++;
    }
    return count;
}
