/* Nobody wins at hockey without looking. */
#include <stdio.h>

#include "tests/unit/hockey_blind.h"
#include "tests/unit/hockey_player.h"

#define FRESH_SEED 2000000
#define MATCHES SAMPLE(50)

/* The laziest inputs there are, and loops that have done well at more than one level. */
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

struct rival_loop {
    enum level level;
    struct blind_loop loop;
};

/* The best that tests/bench/hockey_search has found against each opponent, with one puck. */
static const struct rival_loop strongest[] = {
    {LEVEL_NORMAL, {LOOP_OF_JUMPS, 0, {{3, 0, 50, 216}, {3, 0, 50, 384}}}},
    {LEVEL_EASY,
     {LOOP_OF_HOLDS,
      0,
      {{2, ' ', 0, 0}, {17, 'a', 0, 0}, {15, 'd', 0, 0}, {5, 'w', 0, 0}, {5, 's', 0, 0}}}},
    {LEVEL_NORMAL,
     {LOOP_OF_PLACES,
      0,
      {{7, 0, 406, 246},
       {17, 0, 228, 294},
       {12, 0, 57, 253},
       {13, 0, 60, 242},
       {9, 0, 85, 322},
       {13, 0, 71, 275}}}},
    {LEVEL_HARD,
     {LOOP_OF_PLACES,
      0,
      {{67, 0, 116, 321},
       {10, 0, 415, 287},
       {25, 0, 375, 310},
       {14, 0, 55, 456},
       {33, ' ', 74, 376},
       {69, ' ', 228, 245},
       {5, 0, 54, 389}}}},
    {LEVEL_HARD,
     {LOOP_OF_PLACES,
      0,
      {{4, 0, 127, 368},
       {13, 0, 76, 463},
       {9, 0, 57, 479},
       {13, 0, 456, 236},
       {9, ' ', 224, 207},
       {10, 0, 94, 382},
       {22, 0, 371, 293},
       {2, 0, 242, 215}}}},
    {LEVEL_HARD,
     {LOOP_OF_PLACES,
      0,
      {{11, 0, 112, 319}, {8, ' ', 103, 469}, {7, 0, 458, 292}, {2, 0, 125, 362}}}},
    {LEVEL_EXPERT,
     {LOOP_OF_PLACES,
      0,
      {{60, 0, 51, 140},
       {15, 0, 52, 353},
       {4, 0, 170, 213},
       {4, 0, 429, 324},
       {14, 0, 63, 308},
       {12, ' ', 174, 329},
       {14, 0, 96, 238},
       {13, 0, 429, 156}}}},
    {LEVEL_EXPERT,
     {LOOP_OF_TAPS,
      0,
      {{15, 's', 0, 0},
       {39, 'd', 0, 0},
       {13, 'a', 0, 0},
       {7, 'w', 0, 0},
       {3, ' ', 0, 0},
       {50, 'd', 0, 0},
       {5, 'd', 0, 0},
       {4, 's', 0, 0}}}},
    {LEVEL_EXPERT,
     {LOOP_OF_HOLDS,
      'w',
      {{6, ' ', 0, 0},
       {82, 's', 0, 0},
       {35, 's', 0, 0},
       {14, 's', 0, 0},
       {16, 'd', 0, 0},
       {11, ' ', 0, 0},
       {7, 'd', 0, 0}}}},
    {LEVEL_EXPERT,
     {LOOP_OF_HOLDS,
      'w',
      {{10, ' ', 0, 0},
       {5, 'd', 0, 0},
       {35, 's', 0, 0},
       {11, 's', 0, 0},
       {12, 'd', 0, 0},
       {42, ' ', 0, 0},
       {15, ' ', 0, 0}}}},
    {LEVEL_MASTER, {LOOP_OF_PLACES, 0, {{49, ' ', 74, 353}, {9, 0, 189, 340}, {8, 0, 300, 313}}}},
    {LEVEL_MASTER,
     {LOOP_OF_TAPS,
      0,
      {{9, 'd', 0, 0}, {11, 'd', 0, 0}, {10, 's', 0, 0}, {14, ' ', 0, 0}, {11, 'w', 0, 0}}}},
    {LEVEL_MASTER,
     {LOOP_OF_PLACES,
      0,
      {{5, 0, 461, 306},
       {46, ' ', 92, 371},
       {8, ' ', 170, 356},
       {10, 0, 74, 318},
       {13, 0, 283, 225},
       {13, 0, 60, 236},
       {5, 0, 321, 375},
       {14, 0, 61, 487}}}},
};

/* Shakes, rushes at the serve, and the best found in these variants. */
static const struct rival_loop with_two_pucks[] = {
    {LEVEL_NORMAL, {LOOP_OF_PLACES, 0, {{3, 0, 50, 216}, {3, 0, 50, 384}}}},
    {LEVEL_NORMAL,
     {LOOP_OF_HOLDS, 0, {{6, 'd', 0, 0}, {1, 's', 0, 0}, {5, ' ', 0, 0}, {1, 'w', 0, 0}}}},
    {LEVEL_NORMAL,
     {LOOP_OF_JUMPS,
      0,
      {{15, 0, 445, 241},
       {11, 0, 333, 333},
       {5, ' ', 91, 266},
       {4, 0, 107, 372},
       {11, 0, 90, 368},
       {10, 0, 315, 389},
       {15, 0, 39, 293},
       {12, 0, 164, 212}}}},
    {LEVEL_HARD,
     {LOOP_OF_HOLDS,
      'd',
      {{12, 'a', 0, 0}, {8, 's', 0, 0}, {3, 's', 0, 0}, {10, ' ', 0, 0}, {10, 'w', 0, 0}}}},
    {LEVEL_HARD,
     {LOOP_OF_TAPS, 0, {{7, ' ', 0, 0}, {4, 'd', 0, 0}, {5, 'd', 0, 0}, {7, 'w', 0, 0}}}},
};

static const struct rival_loop among_bumpers[] = {
    {LEVEL_NORMAL, {LOOP_OF_JUMPS, 0, {{3, 0, 50, 216}, {3, 0, 50, 384}}}},
    {LEVEL_NORMAL, {LOOP_OF_PLACES, 0, {{11, 0, 430, 267}, {9, 0, 42, 259}, {6, 0, 181, 279}}}},
    {LEVEL_HARD,
     {LOOP_OF_PLACES,
      0,
      {{9, 0, 94, 388}, {7, 0, 247, 338}, {68, ' ', 238, 184}, {62, 0, 54, 96}}}},
};

static const int most_wins[ALL_LEVELS] = {100, 20, 4, 4, 4};

static void assert_does_worse(const struct blind_loop *loop, struct fixture fixture, int matches,
                              struct record_of_play person)
{
    const int clearly = 5; /* per cent of all goals */
    enum level level = fixture.level;
    struct record_of_play blind = blind_loop_plays(loop, fixture, FRESH_SEED, matches, PLAY_IT_OUT);
    printf("a loop v %s: won %d%%, scored %d%%\n", hockey_opponents[level].name, percent_won(blind),
           percent_scored(blind));
    assert_int_equal(blind.unfinished, 0);
    assert_rate(percent_won(blind), 0, int_min(most_wins[level], percent_won(person) - 1));
    assert_rate(percent_scored(blind), 0, percent_scored(person) - clearly);
}

TEST(at_every_level_a_person_who_aims_by_keys_wins_and_scores_more_than_any_blind_loop)
{
    for (enum level level = 0; level < ALL_LEVELS; level++) {
        struct fixture fixture = {HOCKEY_MATCH, level};
        /* It takes many matches to measure wins that are rare. */
        int tries = level >= LEVEL_EXPERT ? 4 * MATCHES : MATCHES;
        struct record_of_play person =
            test_player_plays(BY_KEYS, false, fixture, FRESH_SEED, tries);
        printf("keys v %s: won %d%%, scored %d%%\n", hockey_opponents[level].name,
               percent_won(person), percent_scored(person));
        /* The limits that matter get all the seeds. */
        int matches = level == LEVEL_NORMAL || level == LEVEL_HARD ? MATCHES : MATCHES / 5;
        for (int i = 0; i < COUNT_OF(loops); i++) {
            assert_does_worse(&loops[i], fixture, matches, person);
        }
        for (int i = 0; i < COUNT_OF(strongest); i++) {
            if (strongest[i].level == level) {
                assert_does_worse(&strongest[i].loop, fixture, MATCHES, person);
            }
        }
    }
}

TEST(so_it_is_with_two_pucks)
{
    const int fair = 10; /* per cent of matches */
    for (enum level level = LEVEL_NORMAL; level <= LEVEL_HARD; level++) {
        struct fixture fixture = {HOCKEY_TWIN, level};
        struct record_of_play person =
            test_player_plays(BY_KEYS, false, fixture, FRESH_SEED, MATCHES);
        assert_int_equal(person.unfinished, 0);
        assert_rate(percent_won(person), fair, 100);
        for (int i = 0; i < COUNT_OF(with_two_pucks); i++) {
            if (with_two_pucks[i].level == level) {
                assert_does_worse(&with_two_pucks[i].loop, fixture, MATCHES, person);
            }
        }
    }
}

/* These matches are slow to simulate, so there are few, and none by the test player. */
TEST(blind_loops_lose_among_bumpers)
{
    for (int i = 0; i < COUNT_OF(among_bumpers); i++) {
        struct fixture fixture = {HOCKEY_BUMPERS, among_bumpers[i].level};
        struct record_of_play blind =
            blind_loop_plays(&among_bumpers[i].loop, fixture, FRESH_SEED, MATCHES / 5, PLAY_IT_OUT);
        assert_int_equal(blind.unfinished, 0);
        assert_rate(percent_won(blind), 0, most_wins[fixture.level]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            at_every_level_a_person_who_aims_by_keys_wins_and_scores_more_than_any_blind_loop),
        cmocka_unit_test(so_it_is_with_two_pucks),
        cmocka_unit_test(blind_loops_lose_among_bumpers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
