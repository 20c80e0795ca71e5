/* Properties that must hold through a million ticks of violent input. The table's shape is worked
 * out again here, in floating point, rather than asked of the code under test. */
#include <math.h>

#include "tests/unit/hockey_rig.h"

#define MATCHES SAMPLE(40)
#define TICKS_EACH 32000
#define TOLERANCE 0.05

static double units(fix value)
{
    return (double)value / FIX_ONE;
}

static double speed_of(struct vec velocity)
{
    return hypot(units(velocity.x), units(velocity.y));
}

/* From a point on the table or in a goal to the nearest wall or post. */
static double room_round(struct vec at)
{
    double x = fmin(units(at.x), 1024 - units(at.x));
    double y = fmin(units(at.y), 600 - units(at.y));
    if (x < 90 && y < 90) {
        return 90 - hypot(90 - x, 90 - y);
    }
    double to_end = hypot(fmax(x + 10, 0), fmax(y - 160, 0)) - 10;
    return fmin(y, to_end);
}

static struct player_input violent_input(struct rng *rng, const struct hockey *hockey,
                                         struct player_input last)
{
    struct player_input input = last;
    input.aim = last.aim == AIM_BEGIN ? AIM_TRACK : last.aim;
    if (rng_chance(rng, 4)) {
        input.aim = (enum aim)rng_between(rng, AIM_NONE, AIM_TRACK);
    }
    if (rng_chance(rng, 25)) {
        /* Half the time straight through the puck, which is how it gets pinched. */
        bool at_puck = rng_chance(rng, 50);
        int spread = at_puck ? 60 : 900;
        input.target = at_puck ? hockey->puck.at : PLACE(512, 300);
        input.target.x += FIX(rng_between(rng, -spread, spread));
        input.target.y += FIX(rng_between(rng, -spread, spread));
        input.move_x = rng_between(rng, -1, 1);
        input.move_y = rng_between(rng, -1, 1);
    }
    input.action = rng_chance(rng, 10);
    return input;
}

static void check_places(const struct hockey *hockey)
{
    assert_true(room_round(hockey->puck.at) >= 30 - TOLERANCE);
    assert_true(units(hockey->puck.at.x) > -30 && units(hockey->puck.at.x) < 1054);
    assert_true(speed_of(hockey->puck.velocity) <= 2700.0 / 60 + 0.3);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec mallet = hockey->mallet[player].at;
        double x = units(place_for(player, mallet).x);
        assert_true(speed_of(vec_sub(mallet, hockey->puck.at)) >= 80 - TOLERANCE);
        assert_true(room_round(mallet) >= 50 - TOLERANCE);
        assert_true(x >= 50 - TOLERANCE && x <= 462 + TOLERANCE);
    }
}

static void check_motion(const struct hockey *before, const struct hockey *after, int *still_hits)
{
    bool all_still = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec moved = vec_sub(after->mallet[player].at, before->mallet[player].at);
        struct vec was = vec_sub(before->puck.at, before->mallet[player].at);
        struct vec is = vec_sub(after->puck.at, after->mallet[player].at);
        assert_true(speed_of(moved) <= 3000.0 / 60 + TOLERANCE);
        /* Passing through would put the puck on the far side. */
        assert_true(units(was.x) * units(is.x) + units(was.y) * units(is.y) > 0);
        all_still = all_still && speed_of(after->mallet[player].velocity) == 0;
    }
    bool on_slope = after->puck.at.x < 0 || after->puck.at.x > TABLE_LONG;
    if (all_still && !on_slope) {
        assert_true(speed_of(after->puck.velocity) <= speed_of(before->puck.velocity));
        *still_hits += after->impacts != before->impacts;
    }
}

static void check_stoppage(const struct hockey *before, const struct hockey *after)
{
    if (after->phase != PHASE_FOUL) {
        struct vec at = after->stopped_puck;
        assert_true(units(at.x) <= -30 || units(at.x) >= 1054);
        assert_true(fabs(units(at.y) - 300) <= 100 + TOLERANCE);
        assert_int_equal(after->score[0] + after->score[1],
                         before->score[0] + before->score[1] + 1);
    }
}

TEST(nothing_enters_passes_through_or_gains_from_a_still_thing)
{
    int played = 0;
    int goals = 0;
    int still_hits = 0;
    for (uint32_t seed = 0; seed < MATCHES; seed++) {
        struct rng rng = rng_seeded(seed);
        struct hockey hockey = match_of(2, LEVEL_NORMAL, seed);
        struct game_input input = {0};
        hockey.classic = seed % 4 == 0;
        for (int tick = 0; tick < TICKS_EACH; tick++) {
            hockey.phase = PHASE_PLAY;
            hockey.score[0] = hockey.score[1] = 0;
            struct hockey before = hockey;
            for (int player = 0; player < MAX_PLAYERS; player++) {
                input.player[player] = violent_input(&rng, &hockey, input.player[player]);
            }
            play_tick(&hockey, input);
            check_places(&hockey);
            if (hockey.phase == PHASE_PLAY) {
                check_motion(&before, &hockey, &still_hits);
                played++;
            } else {
                check_stoppage(&before, &hockey);
                goals += hockey.phase == PHASE_GOAL;
            }
        }
    }
    assert_true(played > SAMPLE(1000000));
    assert_true(goals > SAMPLE(100));
    assert_true(still_hits > SAMPLE(100));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_enters_passes_through_or_gains_from_a_still_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
