/* A hockey match to set up and watch. */
#ifndef TTYCADE_TESTS_HOCKEY_RIG_H
#define TTYCADE_TESTS_HOCKEY_RIG_H

#include <assert.h>

#include "games/hockey/hockey.h"
#include "games/hockey/rules.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

#define PLACE(x, y) ((struct vec){FIX(x), FIX(y)})

/* Thirteen points that each take as long as they can, and their stoppages. */
#define LONGEST_MATCH SECONDS(20 * 60)
#define PLAY_IT_OUT 8 /* more goals than anyone can be behind */

/* A rate means little on an emulator's sample of the seeds, and the states are the same there. */
#define assert_rate(value, low, high)                                                              \
    assert_between(value, SAMPLE_PERCENT == 100 ? (low) : 0, SAMPLE_PERCENT == 100 ? (high) : 100)

/* Whom a player meets, and at what. */
struct fixture {
    enum hockey_variant variant;
    enum level level;
};

/* The first player's. */
struct record_of_play {
    int matches, wins, unfinished;
    int goals_for, goals_against;
    int ticks, longest;
};

static inline struct hockey variant_of(enum hockey_variant variant, int people, enum level level,
                                       uint32_t seed)
{
    struct hockey hockey;
    struct game_setup setup = setup_for(&hockey_game, seed, level, people);
    setup.variant = (int)variant;
    hockey_start(&hockey, &setup);
    return hockey;
}

static inline struct hockey match_of(int people, enum level level, uint32_t seed)
{
    return variant_of(HOCKEY_MATCH, people, level, seed);
}

static inline void count_match(struct record_of_play *record, const struct hockey *hockey)
{
    record->matches++;
    record->wins += hockey->score[0] == hockey->winning_score;
    record->unfinished += hockey->phase != PHASE_WON;
    record->goals_for += hockey->score[0];
    record->goals_against += hockey->score[1];
    record->ticks += hockey->tick;
    record->longest = int_max(record->longest, hockey->tick);
}

static inline int percent_won(struct record_of_play record)
{
    assert(record.matches > 0);
    return 100 * record.wins / record.matches;
}

/* Its share of the goals, which still tells players apart where none of them wins. */
static inline int percent_scored(struct record_of_play record)
{
    return 100 * record.goals_for / (record.goals_for + record.goals_against);
}

/* For long simulations in which nobody changes seats: as a match would, less its snapshots. */
static inline void play_tick_quickly(struct hockey *hockey, struct game_input input)
{
    struct cues cues;
    cues.count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!seat_has_person(hockey->seating, seat)) {
            input.player[seat] = hockey_game.play_bot(hockey, seat);
        }
    }
    hockey_step(hockey, &input, &cues);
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
