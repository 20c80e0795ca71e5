/* The rollback layer, on a simulated link. Most of these are faults that other games have had. */
#include <stdio.h>

#include "games/games.h"
#include "tests/unit/rollback_rig.h"
#include "tests/unit/unit.h"

#define LAN ((struct conditions){.round_trip_ms = 2})
#define FAR ((struct conditions){.round_trip_ms = 100, .jitter_ms = 10, .loss_percent = 5})
#define AWFUL ((struct conditions){300, 60, 20, 10})
#define PATIENCE MILLISECONDS(REMOTE_PATIENCE_MS)

static struct rollback *side(int seat)
{
    return &duel.machine[seat].rollback;
}

static int tick_of(int seat)
{
    return duel.machine[seat].match.now.tick;
}

/* A long match, well under way. */
static void start_hockey(struct conditions conditions)
{
    duel_start(game_named("hockey"), 0, 6, conditions);
    duel_run(SECONDS(4));
}

static int times_sounded(const struct sounded *sounded, const char *name)
{
    int times = 0;
    for (int i = 0; i < sounded->count; i++) {
        times += strcmp(sounded->name[i], name) == 0;
    }
    return times;
}

static void assert_presses_were_played_once(const struct machine *machine)
{
    int presses = 0;
    for (int tick = 1; tick <= machine->noted_records; tick++) {
        presses += record_unpack(machine->record[tick]).action;
    }
    assert_int_equal(presses, machine->presses);
}

/* Plays both sides' records on one machine. Returns the number of true cues. */
static int assert_same_as_a_straight_run(void)
{
    static struct match straight;
    const struct machine *machine = duel.machine;
    int cue_count = 0;
    match_start(&straight, duel.real, duel.setup);
    for (int tick = 1; tick <= int_min(machine[0].noted_hashes, machine[1].noted_hashes); tick++) {
        struct cues cues = {0};
        struct tick_records records = {{machine[0].record[tick], machine[1].record[tick]}};
        match_play(&straight, records, &cues);
        cue_count += cues.count;
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            assert_int_equal(machine[seat].hash[tick], match_hash(&straight));
            for (int i = 0; i < cues.count; i++) {
                assert_int_equal(times_sounded(&machine[seat].sounded[tick], cues.cue[i].name), 1);
            }
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_presses_were_played_once(&machine[seat]);
    }
    return cue_count;
}

/* Both reached play, rolled back, are still together, and are right. */
static void assert_all_is_well(int least_ticks)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_not_equal(side(seat)->phase, ROLLBACK_DESYNCED);
        assert_false(side(seat)->is_alone);
        assert_between(side(seat)->their.hashed_tick, least_ticks, LONGEST_DUEL);
        assert_true(side(seat)->rollbacks > 0);
    }
    assert_true(assert_same_as_a_straight_run() > 0);
}

static void assert_play_goes_on(void)
{
    duel_run(ROLLBACK_COUNTDOWN + SECONDS(1));
    int before = tick_of(0);
    duel_run(SECONDS(3));
    assert_all_is_well(before + SECONDS(2));
}

static bool has_ended(void)
{
    return side(0)->phase != ROLLBACK_PLAYING && side(1)->phase != ROLLBACK_PLAYING;
}

static struct conditions random_conditions(struct rng *rng)
{
    struct conditions conditions = {.round_trip_ms = rng_between(rng, 80, 300)};
    conditions.jitter_ms = rng_between(rng, 0, 60);
    conditions.loss_percent = rng_between(rng, 0, 20);
    conditions.duplicate_percent = rng_between(rng, 0, 10);
    return conditions;
}

/* The link changes every few seconds, and may go dead in one direction or both. */
static void weather_storms(struct rng *rng, int seconds)
{
    for (int passed = 0; passed < seconds && !has_ended(); passed += 5) {
        duel_run(SECONDS(4));
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            wire.end[seat].is_cut = rng_chance(rng, 25);
        }
        duel_run(rng_between(rng, 1, SECONDS(2)));
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            wire.end[seat].is_cut = false;
        }
        wire_change(rng_chance(rng, 20) ? LAN : random_conditions(rng));
    }
    duel_run(SECONDS(2));
}

static void check_variant(const struct game *game, int variant)
{
    int rollbacks = 0;
    int ticks = 0;
    for (uint32_t seed = 0; seed < SAMPLE(10); seed++) {
        struct rng rng = rng_seeded(seed);
        duel_start(game, variant, seed, seed == 0 ? AWFUL : random_conditions(&rng));
        duel.machine[1].period += rng_between(&rng, -TICK_TIME / 100, TICK_TIME / 100);
        weather_storms(&rng, 40);
        assert_all_is_well(SECONDS(1));
        rollbacks += side(0)->rollbacks + side(1)->rollbacks;
        ticks += tick_of(0);
    }
    printf("%s %s: %d ticks, %d rollbacks\n", game->name, game->variants[variant].name, ticks,
           rollbacks);
}

static void for_each_variant_for_two(void (*check)(const struct game *, int variant))
{
    for (int game = 0; game < game_count; game++) {
        int variants = int_max(SAMPLE(game_variant_count(games[game])), 1);
        for (int variant = 0; variant < variants; variant++) {
            if (games[game]->variants[variant].most_people == MAX_PLAYERS) {
                check(games[game], variant);
            }
        }
    }
}

TEST(every_game_comes_out_as_a_straight_run_on_any_link)
{
    for_each_variant_for_two(check_variant);
}

static struct record play_carelessly(void *context)
{
    struct machine *machine = context;
    struct player_input input = {.move_x = rng_between(&machine->rng, 0, 1)};
    input.move_y = rng_between(&machine->rng, -1, 1);
    input.action = rng_chance(&machine->rng, 2);
    machine->presses += input.action;
    return record_pack(input);
}

static void run_to_the_end(void)
{
    for (int second = 0; second < 300 && !has_ended(); second++) {
        duel_run(SECONDS(1));
    }
}

static void check_ending(const struct game *game, int variant)
{
    duel_start(game, variant, 7, AWFUL);
    duel.machine[0].player = duel.machine[1].player = play_carelessly;
    run_to_the_end();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_equal(side(seat)->phase, ROLLBACK_OVER);
        assert_true(duel.machine[seat].match.confirmed.report.over);
        assert_int_equal(tick_of(seat), side(0)->own.hashed_tick);
    }
    assert_all_is_well(tick_of(0));
}

TEST(both_sides_end_at_the_same_tick)
{
    for_each_variant_for_two(check_ending);
}

/* gschup/ggrs#63 */
TEST(a_guessed_tick_is_never_hashed)
{
    duel_start(game_named("hockey"), 0, 6, (struct conditions){.round_trip_ms = 300});
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        side(seat)->delay = 0;
        side(seat)->keeps_delay = true;
    }
    duel_run(SECONDS(20));
    assert_all_is_well(SECONDS(12));
}

/* gschup/ggrs#70 */
TEST(a_correction_that_arrives_during_a_wait_is_made)
{
    start_hockey(FAR);
    duel.machine[1].player = play_carelessly;
    wire.end[1].is_cut = true;
    duel_run(SECONDS(1));
    assert_int_equal(tick_of(0), duel.machine[0].match.confirmed.tick + MATCH_WINDOW);
    assert_true(side(0)->waits > SECONDS(1) / 2);

    int rollbacks = side(0)->rollbacks;
    int waiting_at = tick_of(0);
    wire.end[1].is_cut = false;
    while (tick_of(0) == waiting_at) {
        assert_int_equal(side(0)->rollbacks, rollbacks);
        duel_run(1);
    }
    assert_int_equal(side(0)->rollbacks, rollbacks + 1);
    assert_play_goes_on();
}

/* gschup/ggrs#35 */
TEST(one_side_can_stall_for_200_ticks)
{
    start_hockey(FAR);
    duel.machine[1].is_frozen = true;
    duel_run(ROLLBACK_QUIET - 1);
    assert_true(rollback_quiet_ticks(side(0)) < ROLLBACK_QUIET);
    duel_run(200 - ROLLBACK_QUIET);
    assert_true(rollback_quiet_ticks(side(0)) >= ROLLBACK_QUIET);
    duel.machine[1].is_frozen = false;
    assert_play_goes_on();
    assert_true(rollback_quiet_ticks(side(0)) < MATCH_WINDOW);
}

static void assert_a_bot_stands_in(int stayer)
{
    const struct match *match = &duel.machine[stayer].match;
    int before = tick_of(stayer);
    duel_run(ROLLBACK_COUNTDOWN + SECONDS(1) + 1);
    assert_true(side(stayer)->is_alone);
    assert_between(match->confirmed.tick, before + SECONDS(1), LONGEST_DUEL);
    assert_int_equal(match->confirmed.seating.seat[stayer], OCCUPANT_PERSON);
    assert_int_equal(match->confirmed.seating.seat[other_seat(stayer)], OCCUPANT_BOT);
}

static void leave(int seat)
{
    wire_wish(&wire.end[seat].remote, WISH_LEAVE);
    duel.machine[seat].is_frozen = true;
}

static void check_leaving(const struct game *game, int variant)
{
    for (int leaver = 0; leaver < MAX_PLAYERS; leaver++) {
        duel_start(game, variant, 1, FAR);
        leave(leaver);
        assert_a_bot_stands_in(other_seat(leaver));
    }
}

/* gschup/ggrs#119 */
TEST(a_bot_stands_in_for_a_side_that_leaves_at_tick_0)
{
    for_each_variant_for_two(check_leaving);
}

TEST(or_when_all_is_confirmed_or_some_is_guessed)
{
    for (int guessed = 0; guessed <= 1; guessed++) {
        start_hockey(FAR);
        wire_change(guessed ? FAR : LAN);
        duel_run(SECONDS(8));
        assert_all_is_well(SECONDS(8));
        const struct match *match = &duel.machine[0].match;
        assert_int_equal(side(0)->their.records < match->now.tick, guessed);
        leave(1);
        assert_a_bot_stands_in(0);
    }
}

TEST(a_side_that_vanishes_is_given_up_after_seven_seconds)
{
    start_hockey(FAR);
    wire.end[0].is_cut = wire.end[1].is_cut = true;
    duel_run(PATIENCE - MATCH_WINDOW);
    assert_all_is_well(SECONDS(2));
    duel_run(2 * MATCH_WINDOW);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_equal(wire.end[seat].remote.own_wish, WISH_LEAVE);
        assert_a_bot_stands_in(seat);
    }
}

static int last_acknowledged;

static void withhold_acknowledgements(struct packet *packet)
{
    packet->received = last_acknowledged;
    packet->hashed_tick = 0;
}

static void start_withholding(void)
{
    start_hockey(FAR);
    last_acknowledged = side(1)->their.records;
    wire.end[1].tamper = withhold_acknowledgements;
    duel_run(SECONDS(3));
    assert_int_equal(side(0)->sent.count, side(0)->own.records - last_acknowledged);
    assert_between(side(0)->sent.count, PACKET_RECORDS - LONGEST_DELAY, PACKET_RECORDS);
    assert_true(rollback_quiet_ticks(side(0)) >= ROLLBACK_QUIET);
}

/* pond3r/ggpo#66 */
TEST(withheld_acknowledgements_make_a_side_wait_and_lose_nothing)
{
    start_withholding();
    wire.end[1].tamper = NULL;
    assert_play_goes_on();
}

TEST(but_not_for_ever)
{
    start_withholding();
    duel_run(PATIENCE);
    assert_true(side(0)->is_alone);
}

/* openliero/openliero#92 */
TEST(cues_sound_when_first_played_and_each_true_one_once)
{
    start_hockey(AWFUL);
    const struct machine *machine = &duel.machine[0];
    int early = 0;
    for (int i = 0; i < SECONDS(30); i++) {
        int before = tick_of(0);
        duel_run(1);
        bool is_guess = tick_of(0) > int_max(before, side(0)->their.records);
        early += is_guess ? machine->sounded[tick_of(0)].count : 0;
    }
    assert_all_is_well(SECONDS(15));
    assert_true(early > assert_same_as_a_straight_run() / 2);
}

/* In hundredths of a tick. */
static int difference_in_depth(int ticks)
{
    duel.machine[0].depths = duel.machine[1].depths = 0;
    duel_run(ticks);
    return 100 * (duel.machine[0].depths - duel.machine[1].depths) / ticks;
}

/* rameshvarun/netplayjs#48 */
TEST(rollback_depths_converge_from_a_late_start_and_with_a_skewed_clock)
{
    for (int leader = 0; leader < MAX_PLAYERS; leader++) {
        duel_start(game_named("hockey"), 0, 6, FAR);
        duel_run(SECONDS(1));
        side(other_seat(leader))->countdown = side(leader)->countdown + 5;
        duel.machine[leader].period -= TICK_TIME / 200;
        duel_run(SECONDS(1));
        assert_between(int_abs(difference_in_depth(SECONDS(1))), 700, 1100);

        int before = tick_of(leader);
        duel_run(SECONDS(10));
        assert_true(tick_of(leader) - before >= SECONDS(10) * 985 / 1000);
        assert_between(difference_in_depth(SECONDS(20)), -200, 200);
        assert_all_is_well(SECONDS(30));
    }
}

static void assert_both_stand_at(int tick)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_true(rollback_is_paused(side(seat)));
        assert_int_equal(tick_of(seat), tick);
        assert_int_equal(side(seat)->own.hashed_tick, tick);
    }
}

/* libretro/RetroArch#1436 */
TEST(either_side_can_pause_for_a_minute)
{
    for (int pauser = 0; pauser < MAX_PLAYERS; pauser++) {
        start_hockey(AWFUL);
        int agreed = side(pauser)->own.records;
        rollback_pause(side(pauser));
        duel_run(SECONDS(2));
        int sent = wire.end[0].packets_sent;
        duel_run(SECONDS(60));
        assert_both_stand_at(agreed);
        assert_between(wire.end[0].packets_sent - sent, 60 * 3, 60 * 10);

        rollback_resume(side(pauser));
        duel_run(SECONDS(3));
        assert_both_stand_at(agreed);
        assert_true(rollback_has_resumed(side(!pauser), &side(!pauser)->their));
        rollback_resume(side(!pauser));
        wire_change(FAR);
        assert_play_goes_on();
    }
}

TEST(both_can_pause_at_once)
{
    for (int apart = 0; apart < 4; apart++) {
        start_hockey(FAR);
        rollback_pause(side(0));
        duel_run(apart);
        rollback_pause(side(1));
        int agreed = int_min(side(0)->own.records, side(1)->own.records);
        duel_run(SECONDS(2));
        assert_both_stand_at(agreed);
        rollback_resume(side(0));
        rollback_resume(side(1));
        assert_play_goes_on();
    }
}

TEST(no_order_of_pausing_and_resuming_upsets_it)
{
    for (uint32_t seed = 0; seed < SAMPLE(20); seed++) {
        struct rng rng = rng_seeded(seed);
        duel_start(game_named("hockey"), 0, seed * 6, random_conditions(&rng));
        for (int i = 0; i < 100; i++) {
            struct rollback *one = side(rng_between(&rng, 0, 1));
            (rng_chance(&rng, 25) ? rollback_pause : rollback_resume)(one);
            duel_run(rng_chance(&rng, 10) ? SECONDS(2) : rng_between(&rng, 0, 10));
        }
        wire_change(FAR);
        duel_run(SECONDS(1));
        rollback_resume(side(0));
        rollback_resume(side(1));
        assert_play_goes_on();
    }
}

TEST(a_side_that_leaves_during_its_pause_does_not_hold_the_other)
{
    start_hockey(FAR);
    rollback_pause(side(1));
    duel_run(SECONDS(1));
    leave(1);
    assert_a_bot_stands_in(0);
}

TEST(states_that_differ_end_the_match_on_both_sides)
{
    for (uint32_t seed = 0; seed < SAMPLE(20); seed++) {
        duel_start(game_named("brawler"), 0, seed, AWFUL);
        duel_run(SECONDS(5));
        assert_all_is_well(SECONDS(1));
        struct match *match = &duel.machine[seed % MAX_PLAYERS].match;
        match->now.state[0] ^= 1;
        for (int i = 0; i < MATCH_WINDOW; i++) {
            match->past[i].before.state[0] ^= 1;
        }
        duel_run(SECONDS(2));
        assert_int_equal(side(0)->phase, ROLLBACK_DESYNCED);
        assert_int_equal(side(1)->phase, ROLLBACK_DESYNCED);
    }
}

TEST(the_delay_follows_the_round_trip_without_dithering)
{
    static const int steps[][2] = {{2, 1},   {49, 1},  {50, 2},  {45, 2}, {100, 2}, {150, 3},
                                   {140, 3}, {300, 3}, {100, 2}, {20, 1}, {300, 3}, {0, 1}};
    start_hockey(FAR);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        wire_change((struct conditions){.round_trip_ms = steps[i][0]});
        duel_run(SECONDS(1));
        assert_int_equal(side(0)->own.records - tick_of(0), steps[i][1]);
    }
    assert_all_is_well(SECONDS(10));
}

/* IP, UDP, ENet and the number of the match. */
#define WRAPPING_BYTES (20 + 8 + 12 + 1)

TEST(a_far_link_costs_two_ticks_few_waits_and_under_8_kb_a_second)
{
    const int seconds = 30;
    duel_start(game_named("hockey"), 0, 6, FAR);
    duel_run(SECONDS(seconds));
    assert_all_is_well(SECONDS(seconds - 3));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct wire_end *end = &wire.end[seat];
        assert_int_equal(side(seat)->own.records - tick_of(seat), 2);
        assert_between(side(seat)->waits, 0, tick_of(seat) / 100 - 1);
        assert_between(end->bytes_sent + end->packets_sent * WRAPPING_BYTES, 1, 8000 * seconds);
    }
}

TEST(a_guess_keeps_moves_and_the_target_and_repeats_no_press)
{
    struct player_input made = {.move_x = -1, .move_y = 1, .aim = AIM_BEGIN, .target = {FIX(3), 0}};
    struct player_input held = made;
    made.action = made.jump = made.join = made.leave = made.stand_in = true;
    held.aim = AIM_TRACK;
    struct record guess = record_held(record_pack(made));
    struct record expected = record_pack(held);
    assert_memory_equal(&guess, &expected, sizeof guess);
}

static fix shown_coordinate(int seat, int mover, bool eased)
{
    struct snapshot shown;
    struct movers movers = {0};
    easing_apply(eased ? &side(seat)->easing : &(struct easing){{0}}, side(seat)->match, &shown);
    duel.real->list_movers(shown.state, &movers);
    return mover < movers.count ? *movers.coordinate[mover] : 0;
}

static void check_easing(const struct game *game, int variant)
{
    int64_t jerks[2] = {0};
    fix last[2][MAX_MOVERS] = {{0}};
    duel_start(game, variant, 1, (struct conditions){.round_trip_ms = 250});
    for (int tick = 0; tick < SECONDS(15); tick++) {
        duel_run(1);
        for (int i = 0; i < 2 * MAX_MOVERS; i++) {
            fix *before = &last[i % 2][i / 2];
            fix now = shown_coordinate(0, i / 2, i % 2);
            int64_t move = fix_round(now - *before);
            jerks[i % 2] += move * move;
            *before = now;
        }
    }
    assert_true(jerks[true] < jerks[false]);
    assert_all_is_well(SECONDS(1));

    rollback_pause(side(0));
    duel_run(SECONDS(1));
    for (int mover = 0; mover < MAX_MOVERS; mover++) {
        assert_int_equal(shown_coordinate(0, mover, true), shown_coordinate(0, mover, false));
    }
}

TEST(corrections_glide_on_screen_and_come_to_rest_on_the_truth)
{
    for_each_variant_for_two(check_easing);
}

static void (*forgery)(struct packet *);

/* A copy of the next true packet, changed, gets there first. */
static void send_forgery_ahead(struct packet *packet)
{
    uint8_t bytes[REMOTE_PACKET_LIMIT];
    struct packet forged = *packet;
    forgery(&forged);
    wire_deliver(&wire.end[0], bytes, packet_write(&forged, bytes));
}

#define FORGERY(name, change)                                                                      \
    static void name(struct packet *packet)                                                        \
    {                                                                                              \
        packet->hash++;                                                                            \
        change;                                                                                    \
    }

FORGERY(replayed, packet->serial -= 30)
FORGERY(with_a_huge_serial, packet->serial = -1)
FORGERY(acknowledging_the_future, packet->received += 50)
FORGERY(taking_back_an_acknowledgement, packet->received = packet->hashed_tick = 1)
FORGERY(with_a_huge_pause, packet->pause = INT32_MAX)
FORGERY(resuming_from_no_pause, packet->resume = 1)
FORGERY(hashing_the_future, packet->hashed_tick += 50)
FORGERY(leaving_a_gap, packet->skipped += 50)
FORGERY(taking_back_records, packet->skipped = packet->count = packet->hashed_tick = 1)
FORGERY(with_a_huge_first_tick, packet->skipped = INT32_MAX)
FORGERY(with_unknown_buttons, packet->record[0].buttons = UINT16_MAX)
FORGERY(with_an_aimless_target, packet->record[0] = (struct record){.target_x = 1})
FORGERY(giving_up_its_seat, packet->record[0] = record_pack((struct player_input){.leave = true}))
FORGERY(seating_a_bot, packet->record[0] = record_pack((struct player_input){.stand_in = true}))

/* chocolate-doom/chocolate-doom#1293. Each has a wrong hash too, so that it shows if it is taken.
 */
TEST(a_packet_with_any_field_out_of_range_is_ignored)
{
    static void (*const forgeries[])(struct packet *) = {
        replayed,
        with_a_huge_serial,
        acknowledging_the_future,
        taking_back_an_acknowledgement,
        with_a_huge_pause,
        resuming_from_no_pause,
        hashing_the_future,
        leaving_a_gap,
        taking_back_records,
        with_a_huge_first_tick,
        with_unknown_buttons,
        with_an_aimless_target,
        giving_up_its_seat,
        seating_a_bot,
    };
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        start_hockey((struct conditions){.round_trip_ms = 150});
        forgery = forgeries[i];
        wire.end[1].tamper = send_forgery_ahead;
        assert_play_goes_on();
    }
}

TEST(a_packet_is_read_only_at_its_exact_size)
{
    uint8_t bytes[REMOTE_PACKET_LIMIT] = {0};
    struct packet read;
    struct packet written = {1, 2, -3, 4, 5, 6, UINT32_MAX, 8, .count = PACKET_RECORDS};
    written.record[1] = record_pack((struct player_input){.aim = AIM_TRACK, .target.y = -FIX(9)});
    size_t exact = packet_write(&written, bytes);
    for (size_t size = 0; size <= sizeof bytes; size++) {
        assert_int_equal(packet_read(&read, bytes, size), size == exact);
    }
    packet_read(&read, bytes, exact);
    assert_memory_equal(&read, &written, sizeof read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_out_as_a_straight_run_on_any_link),
        cmocka_unit_test(both_sides_end_at_the_same_tick),
        cmocka_unit_test(a_guessed_tick_is_never_hashed),
        cmocka_unit_test(a_correction_that_arrives_during_a_wait_is_made),
        cmocka_unit_test(one_side_can_stall_for_200_ticks),
        cmocka_unit_test(a_bot_stands_in_for_a_side_that_leaves_at_tick_0),
        cmocka_unit_test(or_when_all_is_confirmed_or_some_is_guessed),
        cmocka_unit_test(a_side_that_vanishes_is_given_up_after_seven_seconds),
        cmocka_unit_test(withheld_acknowledgements_make_a_side_wait_and_lose_nothing),
        cmocka_unit_test(but_not_for_ever),
        cmocka_unit_test(cues_sound_when_first_played_and_each_true_one_once),
        cmocka_unit_test(rollback_depths_converge_from_a_late_start_and_with_a_skewed_clock),
        cmocka_unit_test(either_side_can_pause_for_a_minute),
        cmocka_unit_test(both_can_pause_at_once),
        cmocka_unit_test(no_order_of_pausing_and_resuming_upsets_it),
        cmocka_unit_test(a_side_that_leaves_during_its_pause_does_not_hold_the_other),
        cmocka_unit_test(states_that_differ_end_the_match_on_both_sides),
        cmocka_unit_test(the_delay_follows_the_round_trip_without_dithering),
        cmocka_unit_test(a_far_link_costs_two_ticks_few_waits_and_under_8_kb_a_second),
        cmocka_unit_test(a_guess_keeps_moves_and_the_target_and_repeats_no_press),
        cmocka_unit_test(corrections_glide_on_screen_and_come_to_rest_on_the_truth),
        cmocka_unit_test(a_packet_with_any_field_out_of_range_is_ignored),
        cmocka_unit_test(a_packet_is_read_only_at_its_exact_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
