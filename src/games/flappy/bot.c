#include "games/flappy/bot.h"

#include "games/flappy/course.h"
#include "games/flappy/lessons.h"

static bool is_about_to_sink(const struct flappy *game, const struct bird *bird)
{
    fix underside = bird->at.y + bird_next_rise(bird) - flappy_tuning.box.y / 2;
    int room = game->lesson != 0 ? flappy_tuning.lesson_clearance : flappy_tuning.bot_clearance;
    return underside < flappy_gap(game, bird->score).bottom + FIX(room);
}

/* It is late more and more often, so that a demonstration ends. */
static bool is_distracted(struct flappy *game, const struct bird *bird)
{
    int percent = bird->score - flappy_tuning.bot_stamina;
    return percent > 0 && rng_chance(&game->bot_rng, percent);
}

static bool wants_to_flap(struct flappy *game, const struct bird *bird)
{
    if (flappy_lesson_is_scripted(game)) {
        return flappy_lesson_flaps(game);
    }
    if (!game->started) {
        return game->tick >= flappy_tuning.bot_ready_ticks;
    }
    bool is_rested = game->tick + 1 - bird->flapped >= flappy_tuning.bot_tap_ticks;
    return bird->phase == BIRD_FLYING && is_rested && is_about_to_sink(game, bird) &&
           !is_distracted(game, bird);
}

struct player_input flappy_bot_play(struct flappy *game, int seat)
{
    return (struct player_input){.action = wants_to_flap(game, &game->birds[seat])};
}
