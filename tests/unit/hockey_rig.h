/* A hockey match to set up and watch. */
#ifndef TTYCADE_TESTS_HOCKEY_RIG_H
#define TTYCADE_TESTS_HOCKEY_RIG_H

#include "games/hockey/hockey.h"
#include "games/hockey/rules.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

#define PLACE(x, y) ((struct vec){FIX(x), FIX(y)})

static inline struct hockey match_of(int people, enum level level, uint32_t seed)
{
    struct hockey hockey;
    struct game_setup setup = setup_for(&hockey_game, seed, level, people);
    hockey_start(&hockey, &setup);
    return hockey;
}

static inline struct cues play_tick(struct hockey *hockey, struct game_input input)
{
    return step_in_match(&hockey_game, hockey, hockey->seating, input);
}

static inline void play_ticks(struct hockey *hockey, struct player_input first, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play_tick(hockey, (struct game_input){{first}});
    }
}

static inline struct game_report report_of(const struct hockey *hockey)
{
    struct game_report report = {0};
    hockey_game.report(hockey, &report);
    return report;
}

#endif
