#include "games/flappy/awards.h"

#include "games/flappy/course.h"

static void grant_if(struct flappy *game, enum flappy_award award, bool earned)
{
    game->awards |= (award_set)earned << award;
}

static void watch_for_dive(const struct flappy *game, struct bird *bird)
{
    if (bird->flapped == game->tick) {
        bird->dived |= bird->peak - bird->flap_height >= FIX(flappy_tuning.long_drop);
        bird->peak = 0;
    }
    bird->peak = int_max(bird->peak, bird->at.y);
}

static void watch_clearance(const struct flappy *game, struct bird *bird)
{
    struct gap gap = flappy_gap(game, bird->score);
    bool is_in_gap = bird->at.x + flappy_tuning.box.x / 2 > flappy_pipe_x(game, bird->score);
    fix room = int_min(bird->at.y - gap.bottom, gap.top - bird->at.y) - flappy_tuning.box.y / 2;
    if (is_in_gap && room < FIX(flappy_tuning.safe_clearance)) {
        bird->safe_since = bird->score + 1;
    }
}

static void reward_pipe(struct flappy *game, const struct bird *bird)
{
    enum medal medal = flappy_medal(bird->score);
    if (medal != MEDAL_NONE) {
        grant_if(game, flappy_award_of(medal), true);
        grant_if(game, FLAPPY_CLASSIC, game->level >= LEVEL_HARD);
        grant_if(game, FLAPPY_EARLY_BIRD, game->variant == FLAPPY_DAILY);
    }
    grant_if(game, FLAPPY_FIRST_GAP, true);
    grant_if(game, FLAPPY_SKYDIVER, bird->dived);
    grant_if(game, FLAPPY_STEADY, bird->score - bird->safe_since >= flappy_tuning.safe_pipes);
}

void flappy_judge(struct flappy *game, int seat)
{
    struct bird *bird = &game->birds[seat];
    if (!seat_has_person(game->seating, seat) || game->lesson != 0 || bird->phase != BIRD_FLYING) {
        return;
    }
    watch_for_dive(game, bird);
    watch_clearance(game, bird);
    if (bird->scored == game->tick) {
        reward_pipe(game, bird);
    }
}
