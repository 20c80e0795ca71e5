/* No loop of presses gets far without looking. tests/blind/search.c is the long form of this. */
#include "tests/blind/loop.h"
#include "tests/unit/unit.h"

#define SEEDS SAMPLE(10)

/* clang-format off */
static const struct blind_loop loops[] = {
    /* Keys, whether directions are held, whether it walks on, the hero, ticks after each key. */
    {"dg dg ag ", false, false, KIND_HERO, {11, 11, 23, 11, 11, 23, 11, 11, 23}},
    {"dg dg ag ", false, true, KIND_JUNO, {11, 11, 23, 11, 11, 23, 11, 11, 23}},
    {" ", false, true, KIND_HERO, {8}},
    /* The best that the search has found. */
    {" a wds   ", true, true, KIND_HERO, {26, 28, 11, 40, 40, 18, 24, 13, 25}},
    {"asad wa", true, true, KIND_HERO, {33, 28, 4, 6, 4, 40, 4}},
    {" ", false, true, KIND_JUNO, {6}},
    {"asd   ", false, true, KIND_JUNO, {30, 30, 12, 6, 37, 8}},
    {" ", true, true, KIND_HERO, {13}},
    {"da swd ", false, true, KIND_HERO, {4, 5, 11, 21, 6, 13, 7}},
    {"a d   ", true, true, KIND_JUNO, {40, 8, 20, 18, 12, 20}},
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
