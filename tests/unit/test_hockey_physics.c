/* Properties that must hold through violent input, on every kind of table. The table's shape is
 * worked out again here, in floating point, rather than asked of the code under test. */
#include <math.h>

#include "games/hockey/table.h"
#include "tests/unit/hockey_rig.h"

#define MATCHES SAMPLE(20)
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
        input.target =
            at_puck ? hockey->puck[rng_between(rng, 0, hockey->pucks - 1)].at : PLACE(512, 300);
        input.target.x += FIX(rng_between(rng, -spread, spread));
        input.target.y += FIX(rng_between(rng, -spread, spread));
        input.move_x = rng_between(rng, -1, 1);
        input.move_y = rng_between(rng, -1, 1);
    }
    input.action = rng_chance(rng, 2);
    return input;
}

static double room_from_bumpers(const struct hockey *hockey, struct vec at)
{
    const struct bumpers *bumpers = hockey_bumpers(hockey);
    double room = INFINITY;
    for (int i = 0; i < bumpers->count; i++) {
        room = fmin(room, speed_of(vec_sub(at, bumpers->at[i])) - 28);
    }
    return room;
}

static void check_puck(const struct hockey *hockey, struct body puck)
{
    assert_true(fmin(room_round(puck.at), room_from_bumpers(hockey, puck.at)) >= 30 - TOLERANCE);
    assert_true(units(puck.at.x) > -30 && units(puck.at.x) < 1054);
    assert_true(speed_of(puck.velocity) <= 2700.0 / 60 + 0.3);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        assert_true(speed_of(vec_sub(hockey->mallet[player].at, puck.at)) >= 80 - TOLERANCE);
    }
}

static void check_places(const struct hockey *hockey)
{
    for (int i = 0; i < hockey->pucks; i++) {
        check_puck(hockey, hockey->puck[i]);
    }
    if (hockey->pucks > 1) {
        assert_true(speed_of(vec_sub(hockey->puck[0].at, hockey->puck[1].at)) >= 60 - TOLERANCE);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec mallet = hockey->mallet[player].at;
        double x = units(place_for(player, mallet).x);
        assert_true(fmin(room_round(mallet), room_from_bumpers(hockey, mallet)) >= 50 - TOLERANCE);
        assert_true(x >= 50 - TOLERANCE && x <= 462 + TOLERANCE);
    }
}

static double energy_of(const struct hockey *hockey)
{
    return pow(speed_of(hockey->puck[0].velocity), 2) + pow(speed_of(hockey->puck[1].velocity), 2);
}

/* Passing through would put one on the far side of the other. */
static void check_same_side(struct vec was, struct vec is)
{
    assert_true(units(was.x) * units(is.x) + units(was.y) * units(is.y) > 0);
}

static void check_motion(const struct hockey *before, const struct hockey *after, int *still_hits)
{
    bool is_driven = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct mallet *was = &before->mallet[player];
        const struct mallet *is = &after->mallet[player];
        assert_true(speed_of(vec_sub(is->at, was->at)) <= 3000.0 / 60 + TOLERANCE);
        for (int i = 0; i < after->pucks; i++) {
            check_same_side(vec_sub(before->puck[i].at, was->at),
                            vec_sub(after->puck[i].at, is->at));
        }
        is_driven = is_driven || speed_of(is->velocity) > 0 || is->grip == GRIP_RECOILING;
    }
    for (int i = 0; i < after->pucks; i++) {
        bool is_on_slope = after->puck[i].at.x < 0 || after->puck[i].at.x > TABLE_LONG;
        bool is_in_draught = int_abs(after->puck[i].velocity.y) == hockey_tuning.draught;
        is_driven = is_driven || is_on_slope || is_in_draught;
    }
    if (after->pucks > 1) {
        check_same_side(vec_sub(before->puck[0].at, before->puck[1].at),
                        vec_sub(after->puck[0].at, after->puck[1].at));
    }
    if (!is_driven) {
        assert_true(energy_of(after) <= energy_of(before));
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

/* Nothing enters or passes through anything, or gains from a still thing. */
static void check_properties(enum hockey_variant variant)
{
    int played = 0;
    int goals = 0;
    int still_hits = 0;
    for (uint32_t seed = 0; seed < MATCHES; seed++) {
        struct rng rng = rng_seeded(seed);
        struct hockey hockey = variant_of(variant, 2, LEVEL_NORMAL, seed);
        struct game_input input = {0};
        hockey.classic = seed % 3 == 0;
        hockey.layout = (int)(seed % BUMPER_LAYOUTS);
        for (int tick = 0; tick < TICKS_EACH; tick++) {
            hockey.phase = PHASE_PLAY;
            hockey.score[0] = hockey.score[1] = hockey.point_ticks = hockey.replay_ticks = 0;
            struct hockey before = hockey;
            for (int player = 0; player < MAX_PLAYERS; player++) {
                input.player[player] = violent_input(&rng, &hockey, input.player[player]);
            }
            play_tick_quickly(&hockey, input);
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
    assert_true(played > SAMPLE(500000));
    assert_true(goals > SAMPLE(100));
    assert_true(still_hits > SAMPLE(100));
}

TEST(they_hold_on_the_plain_table)
{
    check_properties(HOCKEY_MATCH);
}

TEST(they_hold_among_bumpers)
{
    check_properties(HOCKEY_BUMPERS);
}

TEST(they_hold_for_two_pucks)
{
    check_properties(HOCKEY_TWIN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_hold_on_the_plain_table),
        cmocka_unit_test(they_hold_among_bumpers),
        cmocka_unit_test(they_hold_for_two_pucks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
