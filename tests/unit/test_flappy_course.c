/* The line of pipes, and how hard it is: for the bot, and for a model of a person. */
#include <math.h>
#include <stdio.h>

#include "tests/unit/flappy_support.h"

#define SEEDS 1000
#define FIFTH_OF_A_SECOND 12

TEST(pipes_are_320_apart_and_move_at_250_with_the_floor)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 3 * FLAPPY_PIPES);
    int next = game.birds[0].score + 1;
    struct flappy before = game;
    for (int i = 0; i < SECONDS(1); i++) {
        steer(&game, 0);
        tick(&game, false);
    }
    assert_int_equal(flappy_pipe_x(&before, next) - flappy_pipe_x(&game, next), FIX(250));
    assert_int_equal(flappy_travelled(&game) - flappy_travelled(&before), FIX(250));
    assert_int_equal(flappy_pipe_x(&game, next + 1) - flappy_pipe_x(&game, next), FIX(320));
}

TEST(a_pipe_is_recycled_only_once_it_is_out_of_sight)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 0);
    int repeats = 0;
    while (game.first_pipe < 100) {
        struct flappy before = game;
        steer(&game, 0);
        tick(&game, false);
        for (int kept = game.first_pipe; kept < before.first_pipe + FLAPPY_PIPES; kept++) {
            assert_int_equal(flappy_gap(&game, kept).top, flappy_gap(&before, kept).top);
        }
        if (game.first_pipe != before.first_pipe) {
            int gone = before.first_pipe;
            assert_true(flappy_pipe_x(&game, gone) < -FIX(96));
            repeats += flappy_gap(&game, gone + FLAPPY_PIPES).top == flappy_gap(&before, gone).top;
        }
    }
    assert_in_range(repeats, 0, 5);
}

static fix gap_size(enum level level)
{
    struct flappy game = new_game(1, level, 1);
    struct gap gap = flappy_gap(&game, 0);
    assert_int_equal((gap.top + gap.bottom) / 2, game.birds[0].at.y);
    return gap.top - gap.bottom;
}

static bool gaps_move(enum level level)
{
    struct flappy game = new_game(1, level, 1);
    fix before = flappy_gap(&game, 1).top;
    wait_ticks(&game, 20);
    return flappy_gap(&game, 1).top != before;
}

TEST(the_levels_widen_and_move_the_gap)
{
    const fix row = FIX(35); /* at 80x24 */
    assert_true(gap_size(LEVEL_EASY) > gap_size(LEVEL_NORMAL) + row);
    assert_true(gap_size(LEVEL_NORMAL) > gap_size(LEVEL_HARD) + row);
    assert_int_equal(gap_size(LEVEL_HARD), FIX(196));
    assert_int_equal(gap_size(LEVEL_EXPERT), FIX(196));
    assert_false(gaps_move(LEVEL_HARD));
    assert_true(gaps_move(LEVEL_EXPERT));
}

TEST(gap_heights_are_spread_evenly)
{
    enum {
        BANDS = 5,
        SAMPLES = SEEDS * 20
    };
    const int lowest = 70 + 196 / 2;
    const int band_height = (720 - 2 * lowest + 1) / BANDS;
    int counts[BANDS] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct flappy game = new_game(seed, LEVEL_HARD, 1);
        for (int pipe = 10; pipe < 30; pipe++) {
            assert_in_range(game.pipes[pipe].height, lowest, 720 - lowest);
            counts[(game.pipes[pipe].height - lowest) / band_height]++;
        }
    }
    for (int band = 0; band < BANDS; band++) {
        assert_in_range(counts[band], SAMPLES * 18 / 100, SAMPLES * 22 / 100);
    }
}

TEST(day_and_night_are_equally_likely)
{
    int nights = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        nights += new_game(seed, LEVEL_NORMAL, 1).night;
    }
    assert_in_range(nights, 440, 560);
}

/* The bot's own flight is the proof that a gap can be reached. */
TEST(every_gap_is_reachable_at_five_taps_a_second)
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int seed = 0; seed < SAMPLE(SEEDS); seed++) {
            struct flappy game = new_game(seed, (enum level)level, 0);
            const struct bird *bird = &game.birds[0];
            while (bird->score < 40) {
                int last = bird->flapped;
                tick(&game, false);
                bool hurried = bird->flapped != last && bird->flapped - last < FIFTH_OF_A_SECOND;
                if (hurried || bird_has_crashed(bird)) {
                    fail_msg("level %d, seed %d, pipe %d", level, seed, bird->score);
                }
            }
        }
    }
}

TEST(a_demonstration_ends_and_repeats_exactly)
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        struct flappy game = new_game(7, (enum level)level, 0);
        struct flappy twin;
        memset(&twin, 0xff, sizeof twin);
        struct game_setup setup = setup_for(&flappy_game, 7, (enum level)level, 0);
        flappy_game.start(&twin, &setup);
        wait_ticks(&game, SECONDS(240));
        wait_ticks(&twin, SECONDS(240));
        assert_true(report_of(&game).over);
        assert_memory_equal(&game, &twin, sizeof game);
    }
}

/* In ticks: near enough normal, with a standard deviation of 40 ms. */
static double timing_error(struct rng *rng)
{
    double sum = -6;
    for (int i = 0; i < 12; i++) {
        sum += rng_next(rng) / (double)UINT32_MAX;
    }
    return sum * 0.040 * TICKS_PER_SECOND;
}

/* A person means to flap where that centres the arc in the gap, but is early or late each time. */
static int pipes_passed_by_a_person(int seed, enum level level)
{
    struct flappy game = new_game(seed, level, 1);
    const struct bird *bird = &game.birds[0];
    struct rng rng = rng_seeded((uint32_t)seed + SEEDS);
    double late = 0;
    tick(&game, true);
    while (!bird_has_crashed(bird) && bird->score < 40) {
        struct gap gap = flappy_gap(&game, bird->score);
        double ago = late - 0.5;
        double seen = units(bird->at.y) - units(bird->climb) * ago -
                      units(flappy_tuning.gravity) * ago * ago / 2;
        bool tap = seen < units(gap.bottom + gap.top) / 2 - 105 / 2.0 &&
                   game.tick - bird->flapped >= FIFTH_OF_A_SECOND + fmax(late, 0);
        tick(&game, tap);
        late = tap ? timing_error(&rng) : late;
    }
    return bird->score;
}

TEST(a_person_passes_ten_mostly_on_easy_and_often_on_normal)
{
    int ten[LEVEL_COUNT] = {0};
    int forty[LEVEL_COUNT] = {0};
    int total[LEVEL_COUNT] = {0};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            int pipes = pipes_passed_by_a_person(seed, (enum level)level);
            ten[level] += pipes >= 10;
            forty[level] += pipes >= 40;
            total[level] += pipes;
        }
        printf("level %d: of %d runs, %d pass ten pipes and %d forty; mean %.1f\n", level, SEEDS,
               ten[level], forty[level], (double)total[level] / SEEDS);
        assert_true(level == 0 || total[level] < total[level - 1]);
    }
    assert_in_range(ten[LEVEL_EASY], SEEDS * 75 / 100, SEEDS * 90 / 100);
    assert_in_range(ten[LEVEL_NORMAL], SEEDS * 35 / 100, SEEDS * 55 / 100);
    assert_true(forty[LEVEL_HARD] < SEEDS / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pipes_are_320_apart_and_move_at_250_with_the_floor),
        cmocka_unit_test(a_pipe_is_recycled_only_once_it_is_out_of_sight),
        cmocka_unit_test(the_levels_widen_and_move_the_gap),
        cmocka_unit_test(gap_heights_are_spread_evenly),
        cmocka_unit_test(day_and_night_are_equally_likely),
        cmocka_unit_test(every_gap_is_reachable_at_five_taps_a_second),
        cmocka_unit_test(a_demonstration_ends_and_repeats_exactly),
        cmocka_unit_test(a_person_passes_ten_mostly_on_easy_and_often_on_normal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
