#include "core/game.h"

#include <assert.h>

void movers_add(struct movers *movers, fix *coordinate)
{
    assert(movers->count < MAX_MOVERS);
    movers->coordinate[movers->count++] = coordinate;
}

void movers_add_place(struct movers *movers, struct vec *place)
{
    movers_add(movers, &place->x);
    movers_add(movers, &place->y);
}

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

int game_daily_variant(const struct game *game)
{
    int variant = game_variant_count(game) - 1;
    while (variant >= 0 && game->variants[variant].daily_point == NULL) {
        variant--;
    }
    return variant;
}

int game_level_count(const struct game *game)
{
    return game->master_needs != 0 ? ALL_LEVELS : LEVEL_COUNT;
}

int game_award_count(const struct game *game)
{
    int count = 0;
    while (count < MAX_AWARDS && game->awards[count].name != NULL) {
        count++;
    }
    return count;
}

int game_lesson_count(const struct game *game)
{
    int count = 0;
    while (count < MAX_LESSONS && game->lessons[count].title != NULL) {
        count++;
    }
    return count;
}
