#include "match/match.h"

#include <assert.h>
#include <string.h>

#define FNV_BASIS UINT64_C(14695981039346656037)
#define FNV_PRIME UINT64_C(1099511628211)

static void copy_snapshot(const struct game *game, struct snapshot *to, const struct snapshot *from)
{
    to->tick = from->tick;
    to->seats = from->seats;
    memcpy(to->state, from->state, game->state_size);
}

static struct game_report report_of(const struct game *game, const struct snapshot *snapshot)
{
    struct game_report report = {0};
    game->report(snapshot->state, &report);
    return report;
}

static const struct snapshot *snapshot_after(const struct match *match, int tick)
{
    assert(tick <= match->now.tick && tick >= match->now.tick - MATCH_WINDOW);
    return tick == match->now.tick ? &match->now : &match->past[(tick + 1) % MATCH_WINDOW].before;
}

static void assert_valid_setup(const struct game *game, const struct game_setup *setup)
{
    assert(game->state_size <= MAX_STATE_SIZE);
    assert((int)setup->level < game_level_count(game));
    assert(setup->lesson >= 0 && setup->lesson <= game_lesson_count(game));
    assert(setup->variant >= 0 && setup->variant < game_variant_count(game));
    assert(seating_players(setup->seating) >= game->variants[setup->variant].least_players);
    for (int i = 0; i < game_option_count(game); i++) {
        assert(setup->option[i] >= 0 && setup->option[i] < option_value_count(&game->options[i]));
    }
}

void match_start(struct match *match, const struct game *game, struct game_setup setup)
{
    assert_valid_setup(game, &setup);
    match->game = game;
    match->variant = &game->variants[setup.variant];
    match->setup = setup;
    match->remote_seat = NO_SEAT;
    match->furthest_tick = 0;
    match->now.tick = 0;
    match->now.seats = (struct seats){.seating = setup.seating};
    game->start(match->now.state, &setup);
    match->report = report_of(game, &match->now);
    match->first_amended = 0;
    match->confirmed.tick = 0;
    match_confirm(match, 0);
}

static void step_seat(struct match *match, int seat, const struct player_input *input,
                      struct cues *cues)
{
    struct seats *seats = &match->now.seats;
    enum occupant before = seats->seating.seat[seat];
    seats_step(seats, match->variant, seat, match->report.seat_locked[seat], input);
    if (seats->seating.seat[seat] != before) {
        match->game->reseat(match->now.state, seat, seats->seating.seat[seat], cues);
    }
}

/* Plays the tick that follows the present one, by the records that the ring has for it. */
static void run_tick(struct match *match)
{
    struct past_tick *past = &match->past[(match->now.tick + 1) % MATCH_WINDOW];
    copy_snapshot(match->game, &past->before, &match->now);
    past->cues.count = 0;

    struct game_input input = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player_input asked = record_unpack(past->records.seat[seat]);
        step_seat(match, seat, &asked, &past->cues);
        if (seat_has_person(match->now.seats.seating, seat)) {
            input.player[seat] = asked;
        } else if (seat_is_taken(match->now.seats.seating, seat)) {
            input.player[seat] = match->game->play_bot(match->now.state, seat);
        }
    }
    match->game->step(match->now.state, &input, &past->cues);
    match->input = input;
    match->now.tick++;
    match->report = report_of(match->game, &match->now);
}

static bool includes(const struct cues *cues, const char *name)
{
    for (int i = 0; i < cues->count; i++) {
        if (strcmp(cues->cue[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Those of the tick just played that no earlier playing of it has given. */
static void give_new_cues(struct match *match, struct cues *cues)
{
    struct past_tick *past = &match->past[match->now.tick % MATCH_WINDOW];
    if (match->now.tick > match->furthest_tick) {
        match->furthest_tick = match->now.tick;
        past->heard.count = 0;
    }
    const struct cues heard = past->heard;
    for (const struct cue *cue = past->cues.cue; cue < past->cues.cue + past->cues.count; cue++) {
        if (!includes(&heard, cue->name)) {
            cues_add_from(cues, cue->name, cue->strength, cue->from);
            cues_add(&past->heard, cue->name, cue->strength);
        }
    }
}

static bool are_valid(struct tick_records records)
{
    return record_is_valid(records.seat[0]) && record_is_valid(records.seat[1]);
}

bool match_step(struct match *match, struct tick_records records, struct cues *cues)
{
    int tick = match->now.tick + 1;
    if (!are_valid(records) || tick - match->confirmed.tick > MATCH_WINDOW) {
        return false;
    }
    match->past[tick % MATCH_WINDOW].records = records;
    run_tick(match);
    give_new_cues(match, cues);
    return true;
}

void match_play(struct match *match, struct tick_records records, struct cues *cues)
{
    int tick = match->now.tick + 1;
    match_step(match, records, cues);
    match_confirm(match, tick);
}

bool match_amend(struct match *match, int tick, struct tick_records records)
{
    if (!are_valid(records) || tick <= match->confirmed.tick || tick > match->now.tick) {
        return false;
    }
    struct tick_records *kept = &match->past[tick % MATCH_WINDOW].records;
    if (memcmp(kept, &records, sizeof records) != 0) {
        *kept = records;
        match->first_amended =
            match->first_amended > 0 ? int_min(match->first_amended, tick) : tick;
    }
    return true;
}

static void restore(struct match *match, int tick)
{
    copy_snapshot(match->game, &match->now, snapshot_after(match, tick));
    match->report = report_of(match->game, &match->now);
}

void match_rewind(struct match *match, int tick)
{
    assert(tick >= match->confirmed.tick && match->first_amended == 0);
    if (tick != match->now.tick) {
        restore(match, tick);
    }
}

void match_replay(struct match *match, struct cues *cues)
{
    if (match->first_amended == 0) {
        return;
    }
    int present = match->now.tick;
    restore(match, match->first_amended - 1);
    while (match->now.tick < present) {
        run_tick(match);
        give_new_cues(match, cues);
    }
    match->first_amended = 0;
}

void match_confirm(struct match *match, int tick)
{
    assert(tick >= match->confirmed.tick);
    assert(match->first_amended == 0 || match->first_amended > tick);
    const struct snapshot *snapshot = snapshot_after(match, tick);
    match->confirmed.tick = tick;
    match->confirmed.seating = snapshot->seats.seating;
    match->confirmed.report =
        snapshot == &match->now ? match->report : report_of(match->game, snapshot);
}

static uint64_t hash_bytes(uint64_t hash, const void *memory, size_t size)
{
    const unsigned char *bytes = memory;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * FNV_PRIME;
    }
    return hash;
}

_Static_assert(sizeof(struct seats) == 2 * MAX_PLAYERS * sizeof(int32_t), "seats have no padding");

uint64_t match_hash(const struct match *match)
{
    const struct snapshot *snapshot = snapshot_after(match, match->confirmed.tick);
    uint64_t hash = hash_bytes(FNV_BASIS, &snapshot->seats, sizeof snapshot->seats);
    return hash_bytes(hash, snapshot->state, match->game->state_size);
}

const struct cues *match_cues(const struct match *match, int tick)
{
    assert(tick >= 1 && tick <= match->now.tick && tick > match->now.tick - MATCH_WINDOW);
    return &match->past[tick % MATCH_WINDOW].cues;
}

bool match_can_join(const struct match *match, int seat)
{
    return seats_can_join(match->now.seats.seating, match->variant, seat,
                          match->report.seat_locked[seat]);
}

bool match_has_local_person(const struct match *match, int seat)
{
    return seat != match->remote_seat && seat_has_person(match->confirmed.seating, seat);
}

void match_draw(const struct match *match, const struct game_view *view, struct surface *surface)
{
    match_draw_snapshot(match, &match->now, view, surface);
}

void match_draw_snapshot(const struct match *match, const struct snapshot *snapshot,
                         const struct game_view *view, struct surface *surface)
{
    match->game->draw(snapshot->state, view, surface);
    surface_clip(surface, surface->view.visible);
    surface_shake(surface, (struct point){0, 0});
}
