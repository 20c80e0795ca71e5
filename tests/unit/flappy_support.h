/* Ways to set a game of Flappy going, shared by its tests. */
#ifndef TTYCADE_TESTS_FLAPPY_SUPPORT_H
#define TTYCADE_TESTS_FLAPPY_SUPPORT_H

#include <string.h>

#include "games/flappy/course.h"
#include "games/flappy/flappy.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

static inline struct flappy new_game(int seed, enum level level, int people)
{
    struct flappy game;
    struct game_setup setup = setup_for(&flappy_game, (uint32_t)seed, level, people);
    flappy_game.start(&game, &setup);
    return game;
}

/* One tick, in which player 1 taps or not, and any bot plays. */
static inline struct cues tick(struct flappy *game, bool tap)
{
    struct game_input input = {.player[0].action = tap};
    return step_in_match(&flappy_game, game, game->seating, input);
}

static inline void wait_ticks(struct flappy *game, int count)
{
    for (int i = 0; i < count; i++) {
        tick(game, false);
    }
}

/* Carries a bird along the middle of the gaps, whatever the physics would do. */
static inline void steer(struct flappy *game, int seat)
{
    struct bird *bird = &game->birds[seat];
    struct gap gap = flappy_gap(game, bird->score);
    bird->at.y = (gap.bottom + gap.top) / 2;
    bird->climb = 0;
}

/* Carries the first bird to just inside the pipe with this number. */
static inline struct flappy game_at_pipe(int seed, enum level level, int number)
{
    struct flappy game = new_game(seed, level, 1);
    tick(&game, true);
    while (game.birds[0].score < number || flappy_pipe_x(&game, number) > game.birds[0].at.x) {
        steer(&game, 0);
        tick(&game, false);
    }
    return game;
}

static inline struct game_report report_of(const struct flappy *game)
{
    struct game_report report = {0};
    flappy_game.report(game, &report);
    return report;
}

static inline double units(int64_t length)
{
    return (double)length / FIX_ONE;
}

#endif
