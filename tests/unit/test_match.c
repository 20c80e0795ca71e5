/* Records, and a match that guesses, goes back and replays. */
#include <stdio.h>

#include "games/games.h"
#include "tests/unit/masher.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

#define SEEDS SAMPLE(40)
#define TICKS SECONDS(40)

static struct match straight, guessing;

TEST(a_record_carries_an_input_and_rounds_its_target)
{
    struct masher masher = {.rng = rng_seeded(1)};
    for (int i = 0; i < 10000; i++) {
        struct player_input before = masher_input(&masher, 0);
        struct player_input after = record_unpack(record_pack(before));
        assert_true(after.move_x == before.move_x && after.move_y == before.move_y);
        assert_true(after.action == before.action && after.jump == before.jump);
        assert_true(after.join == before.join && after.leave == before.leave);
        assert_int_equal(after.aim, before.aim);
        struct vec target = before.aim != AIM_NONE ? before.target : (struct vec){0, 0};
        assert_between(vec_distance(after.target, target), 0, FIX_ONE / 20);
    }
    assert_int_equal(sizeof(struct record), 6);
}

TEST(a_target_out_of_range_is_brought_within_it)
{
    struct player_input far = {.aim = AIM_TRACK, .target = {INT32_MAX, INT32_MIN}};
    struct vec target = record_unpack(record_pack(far)).target;
    assert_between(target.x, FIX(TARGET_LIMIT - 1), FIX(TARGET_LIMIT) - 1);
    assert_int_equal(target.y, -target.x);
}

TEST(the_valid_records_are_exactly_those_that_packing_makes)
{
    static const int16_t coordinates[] = {0, 1, INT16_MAX, INT16_MIN};
    int valid = 0;
    for (int buttons = 0; buttons <= UINT16_MAX; buttons++) {
        for (int i = 0; i < COUNT_OF(coordinates); i++) {
            struct record record = {(uint16_t)buttons, coordinates[i], 0};
            if (record_is_valid(record)) {
                struct record again = record_pack(record_unpack(record));
                assert_memory_equal(&again, &record, sizeof record);
                valid++;
            }
        }
    }
    /* Nine ways to move, five buttons, and no target or one of three in two kinds of aim. */
    assert_int_equal(valid, 9 * 32 * (1 + 3 * 2));
}

TEST(a_match_refuses_bad_records_and_ticks_out_of_its_window)
{
    const struct tick_records idle = {0};
    const struct tick_records bad = {.seat[1].buttons = UINT16_MAX};
    struct cues cues = {0};
    match_start(&straight, games[0], setup_for(games[0], 1, LEVEL_EASY, 2));
    assert_false(match_step(&straight, bad, &cues));
    for (int i = 0; i < MATCH_WINDOW; i++) {
        assert_true(match_step(&straight, idle, &cues));
    }
    assert_false(match_step(&straight, idle, &cues));
    assert_int_equal(straight.now.tick, MATCH_WINDOW);

    match_confirm(&straight, 1);
    assert_false(match_amend(&straight, 1, idle));
    assert_false(match_amend(&straight, 2, bad));
    assert_false(match_amend(&straight, MATCH_WINDOW + 1, idle));
    assert_true(match_amend(&straight, 2, idle));
    assert_true(match_step(&straight, idle, &cues));
}

TEST(an_ending_that_is_only_a_guess_is_not_the_result)
{
    const struct game *flappy = game_named("flappy");
    const struct tick_records flap = {{record_pack((struct player_input){.action = true})}};
    struct cues cues = {0};
    match_start(&guessing, flappy, setup_for(flappy, 1, LEVEL_EASY, 1));
    match_play(&guessing, flap, &cues);
    while (!guessing.report.over) {
        match_confirm(&guessing, guessing.now.tick);
        assert_true(match_step(&guessing, (struct tick_records){0}, &cues));
    }
    assert_false(guessing.confirmed.report.over);
    match_confirm(&guessing, guessing.now.tick);
    assert_true(guessing.confirmed.report.over);
}

struct tally {
    int joins, leaves, idle_leaves, cues, cues_from_replays, wrong_guesses;
};

static bool includes(const struct cues *cues, const char *name)
{
    for (int i = 0; i < cues->count; i++) {
        if (strcmp(cues->cue[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_same_cues(const struct cues *ours, const struct cues *theirs)
{
    assert_int_equal(ours->count, theirs->count);
    for (int i = 0; i < ours->count; i++) {
        assert_string_equal(ours->cue[i].name, theirs->cue[i].name);
        assert_int_equal(ours->cue[i].strength, theirs->cue[i].strength);
    }
}

static struct cues play_straight(struct tick_records truth, struct tally *tally)
{
    struct cues cues = {0};
    struct seating before = straight.confirmed.seating;
    match_play(&straight, truth, &cues);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int change =
            seat_has_person(straight.confirmed.seating, seat) - seat_has_person(before, seat);
        tally->joins += change > 0;
        tally->leaves += change < 0;
        tally->idle_leaves += change < 0 && !record_unpack(truth.seat[seat]).leave;
    }
    tally->cues += cues.count;
    return cues;
}

/* The guessing match runs `lead` ticks ahead on nonsense, and learns each tick's truth late. */
static void run_side_by_side(const struct game *game, struct game_setup setup, struct tally *tally)
{
    struct masher people = {.rng = rng_seeded(setup.seed)};
    struct masher guesser = {.rng = rng_seeded(~setup.seed)};
    int lead = 1 + (int)(setup.seed % MATCH_WINDOW);
    memset(&straight, 0x00, sizeof straight);
    memset(&guessing, 0xa5, sizeof guessing);
    match_start(&straight, game, setup);
    match_start(&guessing, game, setup);
    for (int tick = 1; tick <= TICKS; tick++) {
        while (guessing.now.tick < tick - 1 + lead) {
            assert_true(match_step(&guessing, masher_tick(&guesser), &(struct cues){0}));
        }
        struct tick_records truth = masher_tick(&people);
        struct cues true_cues = play_straight(truth, tally);
        struct cues guessed = guessing.past[tick % MATCH_WINDOW].heard;
        struct cues replayed = {0};
        assert_true(match_amend(&guessing, tick, truth));
        tally->wrong_guesses += guessing.first_amended == tick;
        match_replay(&guessing, &replayed);
        match_confirm(&guessing, tick);

        assert_int_equal(match_hash(&guessing), match_hash(&straight));
        assert_int_equal(guessing.confirmed.report.over, straight.confirmed.report.over);
        assert_same_cues(match_cues(&guessing, tick), &true_cues);
        for (int i = 0; i < true_cues.count; i++) {
            bool was_heard = includes(&guessed, true_cues.cue[i].name);
            bool is_heard = includes(&replayed, true_cues.cue[i].name);
            assert_true(lead == 1 ? was_heard != is_heard : was_heard || is_heard);
            tally->cues_from_replays += !was_heard;
        }
    }
}

static void check_variant(const struct game *game, int index)
{
    const struct variant *variant = &game->variants[index];
    struct tally tally = {0};
    for (int seed = 0; seed < int_max(SEEDS, 20); seed++) {
        struct game_setup setup = {
            .seed = (uint32_t)seed,
            .variant = index,
            .level = seed % LEVEL_COUNT,
            .seating = seats_at_start(variant, seed % 5 == 0 ? 2 : 1, seed / 3 % MAX_PLAYERS)};
        for (int i = 0; i < game_option_count(game); i++) {
            setup.option[i] = seed % option_value_count(&game->options[i]);
        }
        run_side_by_side(game, setup, &tally);
    }
    printf("%s %s: %d wrong guesses, %d joins, %d leaves (%d idle), %d cues (%d late)\n",
           game->name, variant->name, tally.wrong_guesses, tally.joins, tally.leaves,
           tally.idle_leaves, tally.cues, tally.cues_from_replays);
    assert_true(tally.wrong_guesses > SEEDS * TICKS * 9 / 10);
    assert_true(tally.leaves > 0 && tally.cues_from_replays > 0);
    assert_true(tally.joins > 0 || variant->most_people == 1);
}

TEST(mispredicting_every_tick_ends_in_the_same_states_and_cues)
{
    for (int game = 0; game < game_count; game++) {
        for (int variant = 0; variant < game_variant_count(games[game]); variant++) {
            check_variant(games[game], variant);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_carries_an_input_and_rounds_its_target),
        cmocka_unit_test(a_target_out_of_range_is_brought_within_it),
        cmocka_unit_test(the_valid_records_are_exactly_those_that_packing_makes),
        cmocka_unit_test(a_match_refuses_bad_records_and_ticks_out_of_its_window),
        cmocka_unit_test(an_ending_that_is_only_a_guess_is_not_the_result),
        cmocka_unit_test(mispredicting_every_tick_ends_in_the_same_states_and_cues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
