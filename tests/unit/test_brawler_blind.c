/* No loop of presses gets far without looking. tests/blind/search.c is the long form of this. */
#include "tests/blind/loop.h"
#include "tests/unit/unit.h"

#define SEEDS SAMPLE(10)

/* clang-format off */
static const struct blind_loop loops[] = {
    /* Keys, the ticks after each, the hero, whether directions are held, whether it walks on. */
    {"dg dg ag ", {11, 11, 23, 11, 11, 23, 11, 11, 23}, KIND_HERO, false, false},
    {"dg dg ag ", {11, 11, 23, 11, 11, 23, 11, 11, 23}, KIND_JUNO, false, true},
    {" ", {8}, KIND_HERO, false, true},
    /* The best that the search has found. */
    {"asd   ", {30, 30, 12, 6, 37, 8}, KIND_JUNO, false, true},
    {" ", {13}, KIND_HERO, true, true},
    {"da swd ", {4, 5, 11, 21, 6, 13, 7}, KIND_HERO, false, true},
    {"a d   ", {40, 8, 20, 18, 12, 20}, KIND_JUNO, true, true},
};
/* clang-format on */

TEST(a_blind_loop_never_finishes_easy_and_leaves_20_robots_on_normal)
{
    for (int i = 0; i < COUNT_OF(loops); i++) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            struct blind_result easy = play_blind(&loops[i], LEVEL_EASY, seed);
            assert_true(easy.damage > 0 && !easy.won);
            assert_between(play_blind(&loops[i], LEVEL_NORMAL, seed).robots_left, 20, 50);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blind_loop_never_finishes_easy_and_leaves_20_robots_on_normal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
