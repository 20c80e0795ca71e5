/* A hockey match to set up and watch. */
#ifndef TTYCADE_TESTS_HOCKEY_RIG_H
#define TTYCADE_TESTS_HOCKEY_RIG_H

#include "games/hockey/hockey.h"
#include "games/hockey/rules.h"
#include "tests/unit/unit.h"

#define PLACE(x, y) ((struct vec){FIX(x), FIX(y)})

static inline struct hockey match_of(int people, enum level level, uint32_t seed)
{
    struct hockey hockey;
    hockey_start(&hockey, &(struct game_setup){.seed = seed, .people = people, .level = level});
    return hockey;
}

static inline struct cues play_tick(struct hockey *hockey, struct game_input input)
{
    struct cues cues = {0};
    hockey_game.play_bots(hockey, &input);
    hockey_step(hockey, &input, &cues);
    return cues;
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
