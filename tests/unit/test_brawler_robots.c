/* How the robots and their boss fight. */
#include "tests/unit/brawler_ring.h"

#define TRIALS 600

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

static int damage_from_a_drone_at(int ahead, int lanes, enum level level)
{
    brawl = new_ring(1, level);
    strike(add_dummy(&brawl, ahead, lanes), MOVE_PUNCH);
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
        punches += fighter_is_attacking(robot);
        if (fighter_is_attacking(robot)) {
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
        strike(zapper, MOVE_ZAP);
        play_for(&brawl, NOTHING, SECONDS(2));
        assert_int_equal(hero->health, lanes == 0 ? 92 : 100);
    }
}

TEST(a_jab_stops_the_wind_up_of_a_drone_but_not_of_a_bruiser)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *drone = add_robot(&brawl, KIND_DRONE, 50, 0);
    struct fighter *bruiser = add_robot(&brawl, KIND_BRUISER, 50, 1);
    wind_up(&brawl, drone, MOVE_PUNCH);
    wind_up(&brawl, bruiser, MOVE_SMASH);
    punch(&brawl);
    assert_int_equal(drone->state, STATE_HURT);
    assert_int_equal(bruiser->state, STATE_WINDUP);
    assert_int_equal(bruiser->health, bruiser->full_health - 20);
}

TEST(the_boss_is_dazed_by_its_own_charge_and_then_takes_full_damage)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *boss = add_robot(&brawl, KIND_BARON, 60, 1);
    wind_up(&brawl, boss, MOVE_CHARGE);
    punch(&brawl);
    assert_int_equal(boss->full_health - boss->health, 8);

    play_until(&brawl, NOTHING, boss, STATE_DAZED);
    assert_int_equal(hero->health, 100);
    play_for(&brawl, NOTHING, SECONDS(1));
    hero->at.x = boss->at.x - FIX(20);
    punch(&brawl);
    assert_int_equal(boss->full_health - boss->health, 28);
}

TEST(the_shock_wave_of_a_slam_covers_every_lane_and_can_be_jumped)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        brawl = new_ring(1, LEVEL_EASY);
        strike(add_robot(&brawl, KIND_BARON, 200, 3), MOVE_SLAM);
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
        assert_between(before->ticks + 1, MILLISECONDS(350),
                       MILLISECONDS(fighter_is_boss(robot) ? 900 : 500));
    }
    if (robot->state == STATE_WINDUP && before->state != STATE_WINDUP) {
        assert_between(robot->at.x, brawl.camera, brawl.camera + VIEW_WIDTH);
        assert_true(lanes_between(robot->at, hero->at) <= TUNING.move[robot->move].lanes);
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
                attackers +=
                    fighter_is_attacking(&brawl.fighter[i]) && brawl.fighter[i].move != MOVE_SWAT;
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
        struct fighter *boss = add_robot(&brawl, KIND_BARON, 80, lanes);
        boss->mind.think = INT32_MAX;
        play_for(&brawl, WALK(1, 0), SECONDS(2));
        assert_int_equal(hero->at.x > boss->at.x, int_abs(lanes) == 2);
        assert_between(gap_between(hero->at, boss->at), 60, 200);
    }
}

TEST(a_swatter_stops_a_jump_kick_and_swats_the_jumper_but_not_one_who_stays_down)
{
    for (int ahead = 70; ahead <= 130; ahead += 20) {
        brawl = new_ring(1, LEVEL_EASY);
        struct fighter *swatter = add_robot(&brawl, KIND_SWATTER, ahead, 0);
        swatter->mind.think = INT32_MAX;
        play(&brawl, (struct player_input){.move_x = 1, .jump = true});
        play_for(&brawl, NOTHING, 12);
        play(&brawl, PUNCH);
        play_until(&brawl, NOTHING, hero, STATE_FALL);
        assert_int_equal(swatter->health, swatter->full_health);
    }
    brawl = new_ring(1, LEVEL_EASY);
    strike(add_robot(&brawl, KIND_SWATTER, 50, 0), MOVE_SWAT);
    play_for(&brawl, NOTHING, TUNING.move[MOVE_SWAT].ticks);
    assert_int_equal(hero->health, 100);
}

static struct fighter *meet_a_guard(void)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *guard = add_robot(&brawl, KIND_GUARD, 55, 0);
    guard->mind.think = INT32_MAX;
    return guard;
}

TEST(a_guard_blocks_from_the_front_and_must_be_thrown_or_taken_from_behind)
{
    struct fighter *guard = meet_a_guard();
    play_until(&brawl, PUNCH, hero, STATE_RECOVER);
    assert_int_equal(guard->health, guard->full_health);

    guard = meet_a_guard();
    play_until(&brawl, WALK(1, 0), guard, STATE_HELD);
    play_until(&brawl, PUNCH, guard, STATE_FALL);
    assert_int_equal(guard->health, guard->full_health - 40);

    guard = meet_a_guard();
    play(&brawl, (struct player_input){.move_x = 1, .jump = true});
    play_until(&brawl, NOTHING, hero, STATE_IDLE);
    play(&brawl, WALK(-1, 0));
    punch(&brawl);
    assert_int_equal(guard->health, guard->full_health - 20);
}

/* From close by, and a quarter of a second after the tell. True if it gets the hero clear. */
static bool answers(enum kind kind, enum move move, enum tell answer, enum level level)
{
    brawl = new_ring(1, level);
    struct fighter *boss =
        add_robot(&brawl, kind, TUNING.kind[kind].body.w / 2 + TUNING.boss_room, 0);
    boss->mind.think = INT32_MAX;
    wind_up(&brawl, boss, move);
    play_for(&brawl, NOTHING, MILLISECONDS(250));
    if (answer == TELL_DODGE) {
        play(&brawl, WALK(0, 1));
    } else if (answer == TELL_JUMP) {
        play(&brawl, JUMP);
    }
    while (fighter_is_attacking(boss)) {
        play(&brawl, answer == TELL_BACK ? WALK(-1, 0) : NOTHING);
    }
    assert_true(boss->state != STATE_DAZED || hero->health == 100);
    play_for(&brawl, answer == TELL_BACK ? WALK(-1, 0) : NOTHING, SECONDS(2));
    return hero->health == 100;
}

TEST(each_boss_attack_is_answered_by_what_its_tell_says_and_not_by_standing_still)
{
    for (enum kind kind = FIRST_BOSS; kind < KIND_COUNT; kind++) {
        const struct routine *routine = &TUNING.routines[kind - FIRST_BOSS].calm;
        for (int i = 0; i < routine->length * LEVEL_COUNT; i++) {
            enum move move = routine->moves[i / LEVEL_COUNT];
            enum tell tell = TUNING.move[move].tell;
            enum level level = (enum level)(i % LEVEL_COUNT);
            if (!answers(kind, move, tell, level)) {
                fail_msg("move %d cannot be answered at level %d", move, level);
            }
            assert_false(answers(kind, move, TELL_NONE, level));
            assert_int_equal(answers(kind, move, TELL_DODGE, level), tell == TELL_DODGE);
        }
    }
}

TEST(above_easy_a_robot_gets_up_swinging_at_a_hero_who_stands_over_it)
{
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level += LEVEL_EXPERT) {
        brawl = new_ring(1, level);
        struct fighter *robot = add_dummy(&brawl, 50, 1);
        robot->state = STATE_DOWN;
        play_for(&brawl, NOTHING, TUNING.down_ticks + TUNING.rise_ticks);
        punch(&brawl);
        play_for(&brawl, NOTHING, SECONDS(1) / 2);
        assert_int_equal(hero->health, level == LEVEL_EASY ? 100 : 90);
    }
}

TEST(a_robot_knocked_into_the_edge_comes_back_to_the_middle)
{
    brawl = new_ring(1, LEVEL_EASY);
    hero->at.x = VIEW_WIDTH - FIX(100);
    const struct fighter *robot = add_dummy(&brawl, 50, 0);
    play_until(&brawl, PUNCH, robot, STATE_DOWN);
    assert_true(robot->at.x < hero->at.x);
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
        cmocka_unit_test(
            a_swatter_stops_a_jump_kick_and_swats_the_jumper_but_not_one_who_stays_down),
        cmocka_unit_test(a_guard_blocks_from_the_front_and_must_be_thrown_or_taken_from_behind),
        cmocka_unit_test(
            each_boss_attack_is_answered_by_what_its_tell_says_and_not_by_standing_still),
        cmocka_unit_test(above_easy_a_robot_gets_up_swinging_at_a_hero_who_stands_over_it),
        cmocka_unit_test(a_robot_knocked_into_the_edge_comes_back_to_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
