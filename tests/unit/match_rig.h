/* Lets a test keep a game's state in a variable of its own, to arrange and look at, while a real
 * match steps it. */
#ifndef TTYCADE_TESTS_MATCH_RIG_H
#define TTYCADE_TESTS_MATCH_RIG_H

#include <string.h>

#include "match/match.h"

static inline struct game_setup setup_for(const struct game *game, uint32_t seed, enum level level,
                                          int people)
{
    return (struct game_setup){
        .seed = seed, .level = level, .seating = seats_at_start(game->variants, people, 0)};
}

static inline struct game_input unpacked(struct tick_records records)
{
    return (struct game_input){{record_unpack(records.seat[0]), record_unpack(records.seat[1])}};
}

/* `seating` is the state's own. A guest's silence is counted across calls, so only one state at a
 * time can have a guest. */
static inline struct cues step_in_match(const struct game *game, void *state,
                                        struct seating seating, struct game_input input)
{
    static struct match match;
    if (match.game != game || memcmp(&seating, &match.now.seats.seating, sizeof seating) != 0) {
        match_start(&match, game, (struct game_setup){.seating = seating});
    }
    memcpy(match.now.state, state, game->state_size);
    match.report = (struct game_report){0};
    game->report(state, &match.report);

    struct cues cues = {0};
    struct tick_records records = {{record_pack(input.player[0]), record_pack(input.player[1])}};
    match_play(&match, records, &cues);
    memcpy(state, match.now.state, game->state_size);
    return cues;
}

#endif
