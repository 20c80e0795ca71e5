/* The order of the score tables. With no folder, scores stay in memory. */
#include "arcade/scores/file.h"
#include "arcade/scores/scores.h"
#include "games/games.h"
#include "games/hockey/hockey.h"
#include "games/hockey/state.h"
#include "tests/unit/unit.h"

static struct table_key key_of(enum level level)
{
    return table_key_of(games[0], &(struct game_setup){.level = level}, false);
}

static int add(struct scores *scores, enum level level, const char *initials, int points, int ticks)
{
    struct failure failure;
    struct score score = score_of(key_of(level), initials, points, ticks);
    assert_int_equal(scores_add(scores, "", &score, &failure), STORE_FAILED);
    return scores_place_of(scores, &score);
}

TEST(margin_comes_first_then_time_then_who_got_there_first)
{
    static struct scores scores;
    assert_int_equal(add(&scores, LEVEL_EASY, "AAA", 3, 500), 1);
    assert_int_equal(add(&scores, LEVEL_EASY, "BBB", 4, 900), 1);
    assert_int_equal(add(&scores, LEVEL_EASY, "CCC", 3, 400), 2);
    assert_int_equal(add(&scores, LEVEL_EASY, "DDD", 3, 400), 3);
}

TEST(each_level_keeps_its_own_best_ten)
{
    static struct scores scores;
    add(&scores, LEVEL_EASY, "LOW", 1, 0);
    add(&scores, LEVEL_HARD, "LOW", 1, 0);
    for (int points = 1; points <= 15; points++) {
        assert_int_equal(add(&scores, LEVEL_NORMAL, "MID", points, 0), 1);
    }
    assert_int_equal(add(&scores, LEVEL_NORMAL, "OUT", 6, 0), 0);
    struct table_key key = key_of(LEVEL_NORMAL);
    struct score_table table = scores_table(&scores, &key);
    assert_int_equal(table.count, 10);
    assert_int_equal(table.entry[9].points, 6);
    assert_int_equal(scores.count, 12);
}

TEST(the_ladder_has_one_table_whatever_the_level_and_the_goals)
{
    static struct scores scores;
    char lines[][80] = {"hockey ladder easy - solo AAA 1 900 2026-01-03",
                        "hockey ladder hard goals=5 solo BBB 2 900 2026-01-03",
                        "hockey ladder hard table=classic,goals=3 solo CCC 3 900 2026-01-03"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_null(scores_format.read_line(&scores, lines[i]));
    }
    struct game_setup setup = {.variant = HOCKEY_LADDER, .level = LEVEL_EXPERT};
    setup.option[HOCKEY_OPTION_GOALS] = FIRST_TO_3;
    struct table_key key = table_key_of(&hockey_game, &setup, false);
    assert_int_equal(scores_table(&scores, &key).count, 2);
    assert_string_equal(table_key_heading(&key).text, "hockey ladder");

    setup.option[HOCKEY_OPTION_TABLE] = TABLE_CLASSIC;
    key = table_key_of(&hockey_game, &setup, false);
    assert_int_equal(scores_table(&scores, &key).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margin_comes_first_then_time_then_who_got_there_first),
        cmocka_unit_test(each_level_keeps_its_own_best_ten),
        cmocka_unit_test(the_ladder_has_one_table_whatever_the_level_and_the_goals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
