/* Nobody wins at hockey without looking. */
#include <stdio.h>

#include "tests/unit/hockey_blind.h"
#include "tests/unit/hockey_player.h"

#define FRESH_SEED 2000000
#define MATCHES SAMPLE(50)

/* The laziest inputs there are, and the best that tests/bench/hockey_search has found. */
static const struct blind_loop loops[] = {
    {LOOP_OF_TAPS, 0, {{9, ' ', 0, 0}}},
    {LOOP_OF_HOLDS, 'd', {{9, ' ', 0, 0}}},
    {LOOP_OF_PLACES, 0, {{5, 0, 70, 230}, {5, 0, 70, 370}}},
    {LOOP_OF_PLACES, 0, {{9, 0, 460, 320}, {9, 0, 70, 300}, {30, 0, 70, 300}}},
    {LOOP_OF_PLACES,
     0,
     {{58, ' ', 435, 245},
      {88, ' ', 130, 105},
      {49, 0, 196, 476},
      {28, 0, 92, 198},
      {15, 0, 294, 334},
      {2, 0, 107, 321},
      {53, ' ', 92, 322}}},
    {LOOP_OF_PLACES,
     0,
     {{56, 0, 217, 478},
      {73, 0, 274, 295},
      {4, 0, 460, 277},
      {5, 0, 291, 191},
      {48, 0, 164, 172},
      {75, ' ', 61, 259}}},
    {LOOP_OF_PLACES,
     0,
     {{49, ' ', 98, 314},
      {9, 0, 90, 495},
      {2, 0, 87, 388},
      {14, 0, 228, 104},
      {6, 0, 194, 244},
      {12, 0, 373, 334}}},
    {LOOP_OF_PLACES, 0, {{7, 0, 450, 368}}},
    {LOOP_OF_PLACES,
     0,
     {{6, 0, 90, 283},
      {8, 0, 417, 245},
      {10, ' ', 77, 410},
      {77, 0, 69, 371},
      {11, 0, 104, 177},
      {8, 0, 56, 546},
      {8, 0, 55, 251}}},
    {LOOP_OF_PLACES, 0, {{10, 0, 76, 528}, {15, 0, 385, 307}, {2, ' ', 256, 98}, {12, 0, 88, 261}}},
    {LOOP_OF_TAPS,
     0,
     {{9, 's', 0, 0}, {12, 'd', 0, 0}, {2, ' ', 0, 0}, {12, 's', 0, 0}, {12, 'd', 0, 0}}},
    {LOOP_OF_HOLDS,
     0,
     {{17, ' ', 0, 0}, {14, 'a', 0, 0}, {15, 'd', 0, 0}, {11, 'w', 0, 0}, {6, 's', 0, 0}}},
    {LOOP_OF_HOLDS,
     0,
     {{6, 'a', 0, 0},
      {7, 'w', 0, 0},
      {14, ' ', 0, 0},
      {12, 'd', 0, 0},
      {12, 'd', 0, 0},
      {2, 's', 0, 0},
      {16, ' ', 0, 0},
      {2, 's', 0, 0}}},
};

/* The best against hard, expert and master. At the top two levels, where the test player hardly
 * wins by keys either, these score as much as it does. */
static const struct blind_loop strongest[] = {
    {LOOP_OF_PLACES,
     0,
     {{11, 0, 112, 319}, {8, ' ', 103, 469}, {7, 0, 458, 292}, {2, 0, 125, 362}}},
    {LOOP_OF_HOLDS,
     'w',
     {{10, ' ', 0, 0},
      {5, 'd', 0, 0},
      {35, 's', 0, 0},
      {11, 's', 0, 0},
      {12, 'd', 0, 0},
      {42, ' ', 0, 0},
      {15, ' ', 0, 0}}},
    {LOOP_OF_PLACES,
     0,
     {{5, 0, 461, 306},
      {46, ' ', 92, 371},
      {8, ' ', 170, 356},
      {10, 0, 74, 318},
      {13, 0, 283, 225},
      {13, 0, 60, 236},
      {5, 0, 321, 375},
      {14, 0, 61, 487}}},
};

static const int most_wins[ALL_LEVELS] = {100, 20, 4, 4, 4};

TEST(the_strongest_loops_seldom_win)
{
    for (int i = 0; i < COUNT_OF(strongest); i++) {
        enum level level = (enum level)(LEVEL_HARD + i);
        struct record_of_play blind =
            blind_loop_plays(&strongest[i], level, FRESH_SEED, MATCHES, PLAY_IT_OUT);
        assert_int_equal(blind.unfinished, 0);
        assert_rate(percent_won(blind), 0, most_wins[level]);
    }
}

TEST(blind_loops_seldom_win_and_do_worse_than_a_person_who_aims)
{
    for (enum level level = 0; level < ALL_LEVELS; level++) {
        struct record_of_play person = test_player_plays(BY_KEYS, false, level, MATCHES);
        /* The limits that matter get all the seeds. */
        int matches = level == LEVEL_NORMAL || level == LEVEL_HARD ? MATCHES : MATCHES / 5;
        for (int i = 0; i < COUNT_OF(loops); i++) {
            struct record_of_play blind =
                blind_loop_plays(&loops[i], level, FRESH_SEED, matches, PLAY_IT_OUT);
            printf("loop %d v %s: won %d%%, scored %d%%\n", i, hockey_opponents[level].name,
                   percent_won(blind), percent_scored(blind));
            assert_int_equal(blind.unfinished, 0);
            assert_rate(percent_won(blind), 0, int_min(most_wins[level], percent_won(person)));
            assert_rate(percent_scored(blind), 0, percent_scored(person) - 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blind_loops_seldom_win_and_do_worse_than_a_person_who_aims),
        cmocka_unit_test(the_strongest_loops_seldom_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
