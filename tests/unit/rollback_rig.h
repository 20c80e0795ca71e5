/* Two machines playing a match over the wire, each by its own clock, with a diary of what each
 * gave, confirmed and sounded. */
#ifndef TTYCADE_TESTS_ROLLBACK_RIG_H
#define TTYCADE_TESTS_ROLLBACK_RIG_H

#include "net/rollback.h"
#include "tests/unit/wire_rig.h"

#define LONGEST_DUEL SECONDS(6 * 60)
#define TICK_TIME (1000 * WIRE_MS / TICKS_PER_SECOND)
#define MOST_SOUNDED 24 /* for one tick, over all its replays */

struct sounded {
    const char *name[MOST_SOUNDED];
    int count;
};

struct machine {
    struct match match;
    struct rollback rollback;
    int64_t due, period; /* of its next tick */
    bool is_frozen;
    struct rng rng;
    rollback_input *player;

    int presses; /* that its player made */
    int depths;  /* its lead, summed over its ticks */
    int noted_records, noted_hashes;
    struct record record[LONGEST_DUEL];
    uint64_t hash[LONGEST_DUEL];
    struct sounded sounded[LONGEST_DUEL]; /* the last member */
};

static struct {
    const struct game *real;
    struct game game; /* the same, but it marks each cue with its tick */
    struct game_setup setup;
    struct machine machine[MAX_PLAYERS]; /* by seat */
    const struct match *stepping;
} duel;

static inline void step_and_mark_cues(void *state, const struct game_input *input,
                                      struct cues *cues)
{
    duel.real->step(state, input, cues);
    for (int i = 0; i < cues->count; i++) {
        cues->cue[i].from.y = duel.stepping->now.tick + 1;
    }
}

/* What a player who is used to the delay expects their next record to meet. */
static inline void foresee(const struct machine *machine, struct snapshot *seen)
{
    const struct rollback *rollback = &machine->rollback;
    *seen = machine->match.now;
    while (seen->tick < rollback->own.records) {
        struct game_input input = {0};
        struct record record = rollback->own.record[++seen->tick % ROLLBACK_HISTORY];
        input.player[rollback->remote->own_seat] = record_unpack(record);
        duel.real->step(seen->state, &input, &(struct cues){0});
    }
}

/* Plays as the game's bot would on what this machine shows, with a slip now and then. */
static inline struct record play_like_a_person(void *context)
{
    struct machine *machine = context;
    struct snapshot seen;
    foresee(machine, &seen);
    struct player_input input = duel.real->play_bot(seen.state, machine->rollback.remote->own_seat);
    if (rng_chance(&machine->rng, 4)) {
        input.move_x = rng_between(&machine->rng, -1, 1);
        input.move_y = rng_between(&machine->rng, -1, 1);
        input.aim = AIM_NONE;
        input.action |= rng_chance(&machine->rng, 5);
        input.jump = rng_chance(&machine->rng, 25);
    }
    machine->presses += input.action;
    return record_pack(input);
}

static inline void duel_start_as(const struct game *game, struct game_setup setup,
                                 struct conditions conditions)
{
    wire_connect(conditions, setup.seed);
    duel.real = game;
    duel.game = *game;
    duel.game.step = step_and_mark_cues;
    duel.setup = setup;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct machine *machine = &duel.machine[seat];
        /* The whole of `sounded` is megabytes. */
        size_t used = (size_t)machine->match.furthest_tick + 1;
        memset(machine, 0, offsetof(struct machine, sounded) + used * sizeof(struct sounded));
        machine->rng = rng_seeded(setup.seed * MAX_PLAYERS + (uint32_t)seat);
        machine->due = rng_between(&machine->rng, 0, TICK_TIME);
        machine->period = TICK_TIME;
        machine->player = play_like_a_person;
        match_start(&machine->match, &duel.game, setup);
        rollback_start(&machine->rollback, &machine->match, &wire.end[seat].remote);
    }
}

static inline void duel_start(const struct game *game, int variant, uint32_t seed,
                              struct conditions conditions)
{
    struct game_setup setup = {.seed = seed,
                               .variant = variant,
                               .level = seed % LEVEL_COUNT,
                               .seating = seats_at_start(&game->variants[variant], 2, 0)};
    for (int i = 0; i < game_option_count(game); i++) {
        setup.option[i] = (int)seed % option_value_count(&game->options[i]);
    }
    duel_start_as(game, setup, conditions);
}

/* Two of a kind that start together are one sound. */
static inline void note_cues(struct machine *machine, const struct cues *cues)
{
    for (const struct cue *cue = cues->cue; cue < cues->cue + cues->count; cue++) {
        bool is_twin = false;
        for (const struct cue *earlier = cues->cue; earlier < cue; earlier++) {
            is_twin |= earlier->from.y == cue->from.y && strcmp(earlier->name, cue->name) == 0;
        }
        struct sounded *sounded = &machine->sounded[cue->from.y];
        assert(sounded->count < MOST_SOUNDED);
        sounded->name[sounded->count] = cue->name;
        sounded->count += !is_twin;
    }
}

static inline void machine_tick(struct machine *machine)
{
    struct rollback *rollback = &machine->rollback;
    struct cues cues = {0};
    duel.stepping = &machine->match;
    rollback_tick(rollback, machine->player, machine, &cues);
    assert(rollback->own.records < LONGEST_DUEL);
    note_cues(machine, &cues);
    machine->depths += machine->match.now.tick - rollback->their.records;
    while (machine->noted_records < rollback->own.records) {
        int tick = ++machine->noted_records;
        machine->record[tick] = rollback->own.record[tick % ROLLBACK_HISTORY];
    }
    while (machine->noted_hashes < rollback->own.hashed_tick) {
        int tick = ++machine->noted_hashes;
        machine->hash[tick] = rollback_hash(rollback, tick);
    }
}

/* By a true clock. */
static inline void duel_run(int ticks)
{
    int64_t end = wire.now + (int64_t)ticks * TICK_TIME;
    for (;;) {
        struct machine *next = &duel.machine[duel.machine[1].due < duel.machine[0].due];
        if (next->due >= end) {
            break;
        }
        wire.now = next->due;
        next->due += next->period;
        if (!next->is_frozen) {
            machine_tick(next);
        }
    }
    wire.now = end;
}

#endif
