/* What Flappy gives a player to come back for: awards, the next level, a tally and lessons. */
#include "games/flappy/awards.h"
#include "games/flappy/lessons.h"
#include "tests/unit/flappy_support.h"

static bool holds(const struct flappy *game, enum flappy_award award)
{
    return (report_of(game).awards >> award & 1) != 0;
}

/* Carries the first bird so far above the middle of the gaps, until it has this score. */
static void carry(struct flappy *game, int score, fix above)
{
    while (game->birds[0].score < score) {
        steer(game, 0);
        game->birds[0].at.y += above;
        tick(game, !game->started);
        assert_false(bird_has_crashed(&game->birds[0]));
    }
}

static struct game_report ending_of(struct flappy game)
{
    wait_ticks(&game, SECONDS(5));
    assert_true(report_of(&game).over);
    return report_of(&game);
}

TEST(each_medal_is_awarded_in_flight_at_its_pipe)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 1);
    for (int medal = FLAPPY_BRONZE; medal <= FLAPPY_PLATINUM; medal++) {
        carry(&game, 10 * medal + 9, 0);
        assert_false(holds(&game, medal));
        carry(&game, 10 * medal + 10, 0);
        assert_true(holds(&game, medal));
        assert_ptr_equal(ending_of(game).badge, flappy_game.awards[medal].sprite);
    }
    assert_false(holds(&game, FLAPPY_CLASSIC));
    assert_false(holds(&game, FLAPPY_EARLY_BIRD));
    assert_false(holds(&game, FLAPPY_SKYDIVER));
}

TEST(the_first_gap_and_ten_narrow_ones_earn_trophies)
{
    struct flappy game = game_at_pipe(1, LEVEL_HARD, 0);
    assert_int_equal(report_of(&game).awards, 0);
    carry(&game, 1, 0);
    assert_int_equal(report_of(&game).awards, 1 << FLAPPY_FIRST_GAP);
    carry(&game, 9, 0);
    assert_false(holds(&game, FLAPPY_CLASSIC));
    carry(&game, 10, 0);
    assert_true(holds(&game, FLAPPY_CLASSIC));
}

TEST(a_near_miss_starts_the_steady_count_again)
{
    struct flappy game = new_game(1, LEVEL_HARD, 1);
    carry(&game, 4, 0);
    carry(&game, 5, FIX(75));
    carry(&game, 9, 0);
    assert_false(holds(&game, FLAPPY_STEADY));
    carry(&game, 10, 0);
    assert_true(holds(&game, FLAPPY_STEADY));
}

TEST(a_long_fall_counts_once_the_next_pipe_is_passed)
{
    struct flappy game = new_game(1, LEVEL_EASY, 1);
    tick(&game, true);
    wait_ticks(&game, 46);
    tick(&game, true);
    assert_false(holds(&game, FLAPPY_SKYDIVER));
    carry(&game, 1, 0);
    assert_true(holds(&game, FLAPPY_SKYDIVER));
}

TEST(a_bot_earns_nothing_even_on_a_bird_that_a_person_left)
{
    struct flappy game = game_at_pipe(1, LEVEL_EASY, 0);
    flappy_reseat(&game, 0, OCCUPANT_BOT);
    wait_ticks(&game, SECONDS(240));
    struct game_report report = report_of(&game);
    assert_true(report.over && report.score[0] >= 40);
    assert_int_equal(report.awards, 0);
    assert_string_equal(report.next.label.text, "");
}

TEST(only_a_gold_medal_leads_on_to_the_next_level)
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        struct flappy game = new_game(1, (enum level)level, 1);
        carry(&game, 28, 0);
        assert_string_equal(ending_of(game).next.label.text, "");
        carry(&game, 30, 0);
        struct next_game next = ending_of(game).next;
        assert_int_equal(next.label.text[0] != '\0', level < LEVEL_EXPERT);
        assert_int_equal(next.level, level < LEVEL_EXPERT ? level + 1 : 0);
    }
}

TEST(a_race_adds_to_the_winners_tally_and_a_dead_heat_to_nobodys)
{
    struct game_setup setup = setup_for(&flappy_game, 1, LEVEL_NORMAL, 2);
    setup.tally[0] = 2;
    setup.tally[1] = 5;
    struct flappy game;
    flappy_game.start(&game, &setup);
    tick(&game, true);
    assert_memory_equal(ending_of(game).tally, setup.tally, sizeof setup.tally);

    carry(&game, 3, 0);
    struct game_report report = ending_of(game);
    assert_int_equal(report.tally[0], 3);
    assert_int_equal(report.tally[1], 5);
    assert_string_equal(report.detail.text, "PIPES 3-0, RACES WON 3-5");
}

static struct flappy after_lesson(int lesson, int seed)
{
    struct game_setup setup = setup_for(&flappy_game, (uint32_t)seed, LEVEL_EASY, 0);
    setup.lesson = lesson + 1;
    struct flappy game;
    flappy_game.start(&game, &setup);
    wait_ticks(&game, flappy_game.lessons[lesson].ticks);
    return game;
}

TEST(each_lesson_shows_what_it_says_on_any_seed)
{
    assert_int_equal(game_lesson_count(&flappy_game), FLAPPY_LESSONS);
    for (int i = 0; i < 5 * FLAPPY_LESSONS; i++) {
        int lesson = i % FLAPPY_LESSONS;
        struct flappy game = after_lesson(lesson, i);
        const struct bird *bird = &game.birds[0];
        assert_int_equal(report_of(&game).awards, 0);
        assert_int_equal(bird_has_crashed(bird), lesson == FLAPPY_TEACH_CRASH);
        if (lesson == FLAPPY_TEACH_FLAP) {
            assert_true(game.flaps >= 5 && bird->score == 0);
        } else if (lesson == FLAPPY_TEACH_CRASH) {
            assert_true(bird->crash_height > flappy_gap(&game, 0).top && bird->phase == BIRD_DOWN);
        } else {
            assert_true(bird->score >= 2);
        }
    }
    assert_true(after_lesson(FLAPPY_TEACH_CLIMB, 1).birds[0].at.y > FIX(420));
    assert_true(after_lesson(FLAPPY_TEACH_DIVE, 1).birds[0].at.y < FIX(300));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_medal_is_awarded_in_flight_at_its_pipe),
        cmocka_unit_test(the_first_gap_and_ten_narrow_ones_earn_trophies),
        cmocka_unit_test(a_near_miss_starts_the_steady_count_again),
        cmocka_unit_test(a_long_fall_counts_once_the_next_pipe_is_passed),
        cmocka_unit_test(a_bot_earns_nothing_even_on_a_bird_that_a_person_left),
        cmocka_unit_test(only_a_gold_medal_leads_on_to_the_next_level),
        cmocka_unit_test(a_race_adds_to_the_winners_tally_and_a_dead_heat_to_nobodys),
        cmocka_unit_test(each_lesson_shows_what_it_says_on_any_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
