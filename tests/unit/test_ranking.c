/* The order of the score tables. With no folder, scores stay in memory. */
#include "arcade/scores/scores.h"
#include "games/games.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margin_comes_first_then_time_then_who_got_there_first),
        cmocka_unit_test(each_level_keeps_its_own_best_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
