/* How the robots and their boss fight. */
#include "tests/unit/brawler_ring.h"

#define TRIALS 600

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

static bool is_attacking(const struct fighter *robot)
{
    return robot->state == STATE_WINDUP || robot->state == STATE_STRIKE;
}

static int damage_from_a_drone_at(int ahead, int lanes, enum level level)
{
    brawl = new_ring(1, level);
    brawler_strike(add_dummy(&brawl, ahead, lanes), MOVE_PUNCH);
    play_for(&brawl, NOTHING, SECONDS(1));
    return 100 - hero->health;
}

TEST(at_every_level_a_drone_has_100_health_does_10_and_walks_at_80)
{
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        assert_int_equal(damage_from_a_drone_at(50, 0, level), 10);

        brawl = new_ring(1, level);
        struct fighter *robot = add_robot(&brawl, KIND_DRONE, 200, 0);
        robot->mind = (struct robot_mind){.plan = PLAN_PRESS, .side = 1, .turn = SECONDS(5)};
        play_for(&brawl, NOTHING, SECONDS(1));
        assert_int_equal(fix_round(robot->at.x), RING_CENTRE + 200 - 80);
        assert_int_equal(robot->health, 100);
    }
}

TEST(a_robot_hits_only_its_own_lane_and_within_reach)
{
    assert_int_equal(damage_from_a_drone_at(-69, 0, LEVEL_EASY), 10);
    assert_int_equal(damage_from_a_drone_at(-70, 0, LEVEL_EASY), 0);
    assert_int_equal(damage_from_a_drone_at(50, 1, LEVEL_EASY), 0);
    assert_int_equal(damage_from_a_drone_at(50, -1, LEVEL_EASY), 0);
}

TEST(a_robot_that_turns_punches_the_way_it_now_faces)
{
    brawl = new_ring(1, LEVEL_EXPERT);
    brawl.seating.seat[1] = OCCUPANT_PERSON;
    brawl.fighter[1] = brawler_new_fighter(KIND_HERO, hero->at.x + FIX(100), hero->lane);
    struct fighter *robot = add_robot(&brawl, KIND_DRONE, 45, 0);
    robot->facing = 1;
    play_until(&brawl, NOTHING, hero, STATE_HURT);
    assert_int_equal(robot->facing, -1);
    assert_int_equal(brawl.fighter[1].health, 100);
}

static const struct fighter *after_one_decision(int seed, int ahead)
{
    brawl = new_ring(seed, LEVEL_EASY);
    struct fighter *robot = add_robot(&brawl, KIND_DRONE, ahead, 0);
    robot->on_screen = ahead < RING_CENTRE;
    play(&brawl, NOTHING);
    return robot;
}

TEST(up_close_a_drone_punches_half_the_time_and_otherwise_waits)
{
    int punches = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        const struct fighter *robot = after_one_decision(seed, 50);
        punches += is_attacking(robot);
        if (is_attacking(robot)) {
            assert_between(robot->mind.think, MILLISECONDS(200), MILLISECONDS(1000));
        } else {
            assert_between(robot->mind.think, MILLISECONDS(100), MILLISECONDS(500));
        }
    }
    assert_between(100 * punches / TRIALS, 44, 56);
}

TEST(within_a_screen_it_advances_one_time_in_three_and_farther_never)
{
    int advances = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        const struct fighter *robot = after_one_decision(seed, 200);
        advances += robot->mind.plan == PLAN_PRESS;
        assert_between(robot->mind.think, MILLISECONDS(500), MILLISECONDS(1000));
        assert_int_equal(after_one_decision(seed, 600)->mind.plan, PLAN_WAIT);
    }
    assert_between(100 * advances / TRIALS, 27, 39);
}

TEST(a_bolt_flies_along_one_lane)
{
    for (int lanes = 0; lanes <= 1; lanes++) {
        brawl = new_ring(1, LEVEL_EASY);
        struct fighter *zapper = add_robot(&brawl, KIND_ZAPPER, 200, lanes);
        zapper->mind.think = INT32_MAX;
        brawler_strike(zapper, MOVE_ZAP);
        play_for(&brawl, NOTHING, SECONDS(2));
        assert_int_equal(hero->health, lanes == 0 ? 92 : 100);
    }
}

TEST(a_jab_stops_the_wind_up_of_a_drone_but_not_of_a_bruiser)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *drone = add_robot(&brawl, KIND_DRONE, 50, 0);
    struct fighter *bruiser = add_robot(&brawl, KIND_BRUISER, 50, 1);
    wind_up(drone, MOVE_PUNCH);
    wind_up(bruiser, MOVE_SMASH);
    punch(&brawl);
    assert_int_equal(drone->state, STATE_HURT);
    assert_int_equal(bruiser->state, STATE_WINDUP);
    assert_int_equal(bruiser->health, bruiser->full_health - 20);
}

TEST(the_boss_is_dazed_by_its_own_charge_and_then_takes_full_damage)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *boss = add_robot(&brawl, KIND_BOSS, 60, 1);
    wind_up(boss, MOVE_CHARGE);
    punch(&brawl);
    assert_int_equal(boss->full_health - boss->health, 10);

    play_until(&brawl, NOTHING, boss, STATE_DAZED);
    assert_int_equal(hero->health, 100);
    play_for(&brawl, NOTHING, SECONDS(1));
    hero->at.x = boss->at.x - FIX(20);
    punch(&brawl);
    assert_int_equal(boss->full_health - boss->health, 30);
}

TEST(the_shock_wave_of_a_slam_covers_every_lane_and_can_be_jumped)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        brawl = new_ring(1, LEVEL_EASY);
        brawler_strike(add_robot(&brawl, KIND_BOSS, 200, 3), MOVE_SLAM);
        play_for(&brawl, NOTHING, 25);
        play(&brawl, jumps ? JUMP : NOTHING);
        play_for(&brawl, NOTHING, SECONDS(1));
        assert_int_equal(hero->health < 100, !jumps);
    }
}

TEST(robots_on_one_spot_move_apart)
{
    brawl = new_ring(1, LEVEL_EASY);
    const struct fighter *robots[] = {add_dummy(&brawl, 120, 0), add_dummy(&brawl, 120, 0),
                                      add_dummy(&brawl, 120, 1)};
    play_for(&brawl, NOTHING, SECONDS(2));
    for (int i = 0; i < COUNT_OF(robots); i++) {
        assert_between(gap_between(robots[i]->at, robots[(i + 1) % 3]->at), 36, 200);
    }
}

static void check_manners(const struct fighter *robot, const struct fighter *before)
{
    if (robot->state == STATE_STRIKE && before->state != STATE_STRIKE) {
        assert_int_equal(before->state, STATE_WINDUP);
        assert_between(before->ticks + 1, MILLISECONDS(350), MILLISECONDS(500));
    }
    if (robot->state == STATE_WINDUP && before->state != STATE_WINDUP) {
        assert_between(robot->at.x, brawl.camera, brawl.camera + VIEW_WIDTH);
        assert_true(robot->move == MOVE_SLAM || lanes_between(robot->at, hero->at) == 0);
    }
}

TEST(in_whole_games_robots_take_turns_and_wind_up_in_view_and_in_lane)
{
    static const int most[LEVEL_COUNT] = {1, 2, 3, 3};
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        int most_seen = 0;
        for (brawl = new_brawl(7, level, 0); !brawler_is_over(&brawl);) {
            struct brawl before = brawl;
            int attackers = 0;
            play(&brawl, NOTHING);
            for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
                check_manners(&brawl.fighter[i], &before.fighter[i]);
                attackers += is_attacking(&brawl.fighter[i]);
            }
            most_seen = int_max(most_seen, attackers);
        }
        assert_between(most_seen, int_min(2, most[level]), most[level]);
    }
}

TEST(the_boss_keeps_off_the_walls_and_off_the_hero)
{
    int ticks = 0;
    int cornered = 0;
    int piled = 0;
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        for (brawl = new_brawl(1, level, 0); !brawler_is_over(&brawl); play(&brawl, NOTHING)) {
            const struct fighter *boss = brawler_boss(&brawl);
            if (boss != NULL && fighter_is_alive(boss) && fighter_is_alive(hero)) {
                ticks++;
                cornered +=
                    int_abs(boss->at.x - brawl.camera - VIEW_WIDTH / 2) > VIEW_WIDTH * 3 / 10;
                piled += gap_between(boss->at, hero->at) < TUNING.kind[KIND_HERO].body.w;
            }
        }
    }
    print_message("the boss is by a wall for %d%% of its fight, and over the hero for %d%%\n",
                  100 * cornered / ticks, 100 * piled / ticks);
    assert_between(100 * cornered / ticks, 0, 20);
    assert_between(100 * piled / ticks, 0, 15);
}

TEST(a_hero_cannot_walk_through_the_boss_but_can_walk_round_it)
{
    for (int lanes = -2; lanes <= 2; lanes++) {
        brawl = new_ring(1, LEVEL_EASY);
        struct fighter *boss = add_robot(&brawl, KIND_BOSS, 80, lanes);
        boss->mind.think = INT32_MAX;
        play_for(&brawl, WALK(1, 0), SECONDS(2));
        assert_int_equal(hero->at.x > boss->at.x, int_abs(lanes) == 2);
        assert_between(gap_between(hero->at, boss->at), 60, 200);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_every_level_a_drone_has_100_health_does_10_and_walks_at_80),
        cmocka_unit_test(a_robot_hits_only_its_own_lane_and_within_reach),
        cmocka_unit_test(a_robot_that_turns_punches_the_way_it_now_faces),
        cmocka_unit_test(up_close_a_drone_punches_half_the_time_and_otherwise_waits),
        cmocka_unit_test(within_a_screen_it_advances_one_time_in_three_and_farther_never),
        cmocka_unit_test(a_bolt_flies_along_one_lane),
        cmocka_unit_test(a_jab_stops_the_wind_up_of_a_drone_but_not_of_a_bruiser),
        cmocka_unit_test(the_boss_is_dazed_by_its_own_charge_and_then_takes_full_damage),
        cmocka_unit_test(the_shock_wave_of_a_slam_covers_every_lane_and_can_be_jumped),
        cmocka_unit_test(robots_on_one_spot_move_apart),
        cmocka_unit_test(in_whole_games_robots_take_turns_and_wind_up_in_view_and_in_lane),
        cmocka_unit_test(the_boss_keeps_off_the_walls_and_off_the_hero),
        cmocka_unit_test(a_hero_cannot_walk_through_the_boss_but_can_walk_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
