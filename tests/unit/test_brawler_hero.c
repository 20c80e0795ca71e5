/* The hero's moves, and what it takes to land or to suffer a blow. */
#include "games/brawler/combat.h"
#include "games/brawler/items.h"
#include "tests/unit/brawler_ring.h"

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

static void hit_hero(void)
{
    struct cues cues = {0};
    brawler_hit(&brawl, 0, &(struct blow){MOVE_PUNCH, NOBODY, hero->at, 0, -1}, &cues);
}

static int damage_of_a_punch_at(int ahead, int lanes, int facing)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    hero->facing = facing;
    const struct fighter *robot = add_dummy(&brawl, ahead, lanes);
    punch(&brawl);
    return 100 - robot->health;
}

TEST(the_hero_has_100_health_and_a_body_of_58_by_78)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    assert_int_equal(hero->health, 100);
    assert_int_equal(brawler_body(hero).w, 58);
    assert_int_equal(brawler_body(hero).h, 78);
}

TEST(a_punch_does_20_where_the_fist_meets_a_body_either_way_round)
{
    for (int facing = -1; facing <= 1; facing += 2) {
        assert_int_equal(damage_of_a_punch_at(facing * 67, 0, facing), 20);
        assert_int_equal(damage_of_a_punch_at(facing * 68, 0, facing), 0);
        assert_int_equal(damage_of_a_punch_at(0, 0, facing), 20);
        assert_int_equal(damage_of_a_punch_at(facing * -40, 0, facing), 0);
    }
}

TEST(a_punch_reaches_the_lane_on_each_side_and_no_farther)
{
    for (int lanes = -3; lanes <= 3; lanes++) {
        assert_int_equal(damage_of_a_punch_at(50, lanes, 1), int_abs(lanes) <= 1 ? 20 : 0);
    }
}

TEST(one_punch_hits_all_who_qualify)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    const struct fighter *robots[] = {add_dummy(&brawl, 60, -1), add_dummy(&brawl, 0, 0),
                                      add_dummy(&brawl, 60, 1)};
    punch(&brawl);
    for (int i = 0; i < COUNT_OF(robots); i++) {
        assert_int_equal(robots[i]->health, 80);
    }
}

TEST(walking_is_120_a_second_and_no_faster_on_a_diagonal)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    play_for(&brawl, WALK(1, 0), SECONDS(1));
    assert_int_equal(hero->at.x, FIX(RING_CENTRE + 120));

    struct vec from = hero->at;
    play_for(&brawl, WALK(-1, -1), SECONDS(1) / 4);
    assert_true(hero->at.x < from.x && hero->at.y < from.y);
    assert_between(vec_distance(from, hero->at), FIX(28), FIX(30));
}

TEST(walking_up_or_down_does_not_turn_the_hero_round)
{
    for (int facing = -1; facing <= 1; facing += 2) {
        brawl = new_ring(1, LEVEL_NORMAL);
        play(&brawl, WALK(facing, 0));
        play_for(&brawl, WALK(0, -1), 10);
        assert_int_equal(hero->facing, facing);
        play_for(&brawl, WALK(0, 1), 10);
        assert_int_equal(hero->facing, facing);
    }
}

TEST(three_hits_in_a_row_knock_down)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    const struct fighter *robot = add_dummy(&brawl, 50, 0);
    for (enum move move = MOVE_JAB; move <= MOVE_UPPERCUT; move++) {
        assert_false(fighter_is_floored(robot));
        punch(&brawl);
        assert_int_equal(hero->move, move);
    }
    assert_true(fighter_is_floored(robot));
    assert_int_equal(robot->health, 40);
}

TEST(the_chain_needs_contact_and_lapses_after_half_a_second)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    punch(&brawl);
    punch(&brawl);
    assert_int_equal(hero->move, MOVE_JAB);

    add_dummy(&brawl, 40, 0);
    punch(&brawl);
    play_for(&brawl, NOTHING, MILLISECONDS(500));
    punch(&brawl);
    assert_int_equal(hero->move, MOVE_JAB);
    play_for(&brawl, NOTHING, MILLISECONDS(350));
    punch(&brawl);
    assert_int_equal(hero->move, MOVE_CROSS);
}

TEST(a_hit_stops_both_for_4_ticks_and_the_finisher_for_8)
{
    static const int stops[] = {4, 4, 8};
    brawl = new_ring(1, LEVEL_NORMAL);
    const struct fighter *robot = add_dummy(&brawl, 50, 0);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        int health = robot->health;
        struct cues cues = play(&brawl, PUNCH);
        for (int tick = 0; tick < 10 && robot->health == health; tick++) {
            cues = play(&brawl, NOTHING);
        }
        assert_true(has_cue(cues, i < 2 ? "brawler.hit" : "brawler.heavy"));
        struct fighter before[] = {*hero, *robot};
        play_for(&brawl, NOTHING, stops[i] - 1);
        assert_int_equal(robot->at.x, before[1].at.x);
        play(&brawl, NOTHING);
        assert_int_equal(hero->ticks, before[0].ticks);
        play(&brawl, NOTHING);
        assert_int_equal(hero->ticks, before[0].ticks + 1);
        play_until(&brawl, NOTHING, hero, STATE_IDLE);
    }
}

TEST(a_jump_kick_floors_a_robot_and_leaves_the_hero_open_on_landing)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    const struct fighter *robot = add_dummy(&brawl, 130, 0);
    play(&brawl, (struct player_input){.move_x = 1, .jump = true});
    play_for(&brawl, NOTHING, 12);
    play(&brawl, PUNCH);
    assert_true(fighter_is_making(hero, MOVE_KICK));
    play_until(&brawl, NOTHING, robot, STATE_FALL);
    assert_int_equal(robot->health, 80);
    play_until(&brawl, NOTHING, hero, STATE_RECOVER);
    assert_true(fighter_can_be_hit(hero));
    assert_int_equal(play_until(&brawl, WALK(-1, 0), hero, STATE_WALK), MILLISECONDS(350));
}

TEST(a_stunned_robot_can_be_thrown_into_another)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    const struct fighter *robot = add_dummy(&brawl, 45, 0);
    const struct fighter *skittle = add_dummy(&brawl, 150, 0);
    play_for(&brawl, WALK(1, 0), SECONDS(1) / 2);
    assert_int_not_equal(robot->state, STATE_HELD);

    punch(&brawl);
    play_until(&brawl, WALK(1, 0), robot, STATE_HELD);
    play(&brawl, PUNCH);
    play_until(&brawl, NOTHING, skittle, STATE_FALL);
    assert_int_equal(robot->health, 40);
    assert_int_equal(skittle->health, 80);
}

TEST(an_escape_floors_both_sides_and_costs_health_but_never_a_life)
{
    static const int healths[][2] = {{100, 82}, {11, 1}};
    for (int i = 0; i < COUNT_OF(healths); i++) {
        brawl = new_ring(1, LEVEL_NORMAL);
        hero->health = healths[i][0];
        const struct fighter *ahead = add_dummy(&brawl, 45, 0);
        const struct fighter *behind = add_dummy(&brawl, -45, 0);
        hit_hero();
        play_until(&brawl, JUMP, ahead, STATE_FALL);
        assert_int_equal(behind->state, STATE_FALL);
        assert_true(ahead->drift > 0 && behind->drift < 0);
        assert_int_equal(hero->health, healths[i][1]);
    }
}

TEST(getting_up_gives_a_second_of_safety)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    brawler_launch(hero, -1, TUNING.knock);
    play_until(&brawl, NOTHING, hero, STATE_IDLE);
    play_for(&brawl, NOTHING, SECONDS(1) - 1);
    assert_false(fighter_can_be_hit(hero));
    play(&brawl, NOTHING);
    assert_true(fighter_can_be_hit(hero));
}

TEST(a_crowd_cannot_keep_the_hero_stunned)
{
    for (int seed = 0; seed < 20; seed++) {
        brawl = new_ring(seed, LEVEL_EXPERT);
        for (int i = 0; i < MAX_WAVE_ROBOTS; i++) {
            add_robot(&brawl, i < 4 ? KIND_DRONE : KIND_ZAPPER, (i % 2 * 2 - 1) * (45 + 9 * i), 0);
        }
        for (int stunned = 0; hero->health > 0; stunned++) {
            play(&brawl, NOTHING);
            stunned = hero->state == STATE_HURT ? stunned : 0;
            assert_between(stunned, 0, SECONDS(1));
            assert_between(brawl.tick, 0, SECONDS(60));
        }
    }
}

TEST(a_second_hero_drops_in_and_cannot_be_hurt_by_the_first)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    struct fighter *second = &brawl.fighter[1];
    play_both(&brawl, (struct game_input){.player[1].join = true});
    assert_int_equal(seating_people(brawl.seating), 2);
    play_for(&brawl, NOTHING, SECONDS(3));
    assert_true(fighter_can_be_hit(second));

    *second = brawler_new_fighter(KIND_HERO, hero->at.x + FIX(40), hero->lane);
    const struct fighter *robot = add_dummy(&brawl, 60, 0);
    punch(&brawl);
    assert_int_equal(second->health, 100);
    assert_int_equal(robot->health, 80);
}

TEST(a_crate_holds_food_that_heals)
{
    brawl = new_ring(1, LEVEL_NORMAL);
    hero->health = 50;
    brawl.item[0].at = (struct vec){hero->at.x + FIX(50), hero->at.y};
    punch(&brawl);
    assert_int_equal(brawl.item[0].kind, ITEM_CRATE);
    punch(&brawl);
    assert_int_equal(brawl.item[0].kind, ITEM_SNACK);
    play_for(&brawl, NOTHING, SECONDS(1));
    play_for(&brawl, WALK(1, 0), SECONDS(1));
    assert_int_equal(hero->health, 80);
}

TEST(the_option_picks_the_first_hero_and_the_second_player_has_the_other)
{
    struct game_setup setup = setup_for(&brawler_game, 1, LEVEL_EASY, 2);
    for (enum kind kind = KIND_HERO; kind < FIRST_ROBOT; kind++) {
        setup.option[BRAWLER_OPTION_HERO] = (int)kind;
        brawler_game.start(&brawl, &setup);
        assert_int_equal(hero->kind, kind);
        assert_int_equal(brawl.fighter[1].kind, KIND_JUNO - kind);
    }
}

TEST(juno_is_quicker_reaches_farther_hits_less_and_finishes_on_both_sides)
{
    brawl = new_ring(1, LEVEL_EASY);
    hero->kind = brawl.player[0].hero = KIND_JUNO;
    play_for(&brawl, WALK(1, 0), SECONDS(1) / 2);
    assert_int_equal(fix_round(hero->at.x), RING_CENTRE + 72);
    const struct fighter *ahead = add_dummy(&brawl, 75, 0);
    const struct fighter *behind = add_dummy(&brawl, -50, 0);
    punch(&brawl);
    assert_int_equal(ahead->health, 82);
    play_until(&brawl, PUNCH, behind, STATE_FALL);
    assert_int_equal(ahead->state, STATE_FALL);
}

static void pick_up(enum item_kind weapon)
{
    brawl = new_ring(1, LEVEL_EASY);
    brawler_drop_item(&brawl, weapon, brawler_uses_of(weapon), hero->at);
    play_for(&brawl, NOTHING, SECONDS(1));
    assert_int_equal(brawl.player[0].weapon, weapon);
}

TEST(a_pipe_floors_from_afar_and_breaks_on_its_sixth_hit)
{
    pick_up(ITEM_PIPE);
    punch(&brawl);
    for (int hit = 0; hit < 6; hit++) {
        assert_int_equal(brawl.player[0].weapon, ITEM_PIPE);
        struct fighter *robot = add_dummy(&brawl, 90, 0);
        punch(&brawl);
        assert_true(fighter_is_floored(robot) && robot->health == 60);
        robot->state = STATE_ABSENT;
    }
    assert_int_equal(brawl.player[0].weapon, ITEM_NONE);
}

TEST(a_spanner_is_thrown_and_can_be_picked_up_again)
{
    pick_up(ITEM_SPANNER);
    const struct fighter *robot = add_dummy(&brawl, 170, 1);
    play(&brawl, PUNCH);
    play_until(&brawl, NOTHING, robot, STATE_FALL);
    assert_int_equal(robot->health, 50);
    assert_int_equal(brawl.player[0].weapon, ITEM_NONE);
    play_for(&brawl, WALK(1, 0), SECONDS(1));
    assert_int_equal(brawl.player[0].weapon_uses, 2);
    assert_int_equal(brawl.player[0].weapon, ITEM_SPANNER);
}

TEST(a_second_kind_of_move_in_a_wave_earns_more_than_the_same_one_again)
{
    int scores[2];
    for (int has_kicked = 0; has_kicked <= 1; has_kicked++) {
        brawl = new_ring(1, LEVEL_EASY);
        brawl.player[0].styles = 1U << (has_kicked ? STYLE_KICK : STYLE_PUNCH);
        add_dummy(&brawl, 50, 0);
        punch(&brawl);
        scores[has_kicked] = brawl.player[0].score;
    }
    assert_int_equal(scores[0], 10);
    assert_int_equal(scores[1], 210);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_has_100_health_and_a_body_of_58_by_78),
        cmocka_unit_test(a_punch_does_20_where_the_fist_meets_a_body_either_way_round),
        cmocka_unit_test(a_punch_reaches_the_lane_on_each_side_and_no_farther),
        cmocka_unit_test(one_punch_hits_all_who_qualify),
        cmocka_unit_test(walking_is_120_a_second_and_no_faster_on_a_diagonal),
        cmocka_unit_test(walking_up_or_down_does_not_turn_the_hero_round),
        cmocka_unit_test(three_hits_in_a_row_knock_down),
        cmocka_unit_test(the_chain_needs_contact_and_lapses_after_half_a_second),
        cmocka_unit_test(a_hit_stops_both_for_4_ticks_and_the_finisher_for_8),
        cmocka_unit_test(a_jump_kick_floors_a_robot_and_leaves_the_hero_open_on_landing),
        cmocka_unit_test(a_stunned_robot_can_be_thrown_into_another),
        cmocka_unit_test(an_escape_floors_both_sides_and_costs_health_but_never_a_life),
        cmocka_unit_test(getting_up_gives_a_second_of_safety),
        cmocka_unit_test(a_crowd_cannot_keep_the_hero_stunned),
        cmocka_unit_test(a_second_hero_drops_in_and_cannot_be_hurt_by_the_first),
        cmocka_unit_test(a_crate_holds_food_that_heals),
        cmocka_unit_test(the_option_picks_the_first_hero_and_the_second_player_has_the_other),
        cmocka_unit_test(juno_is_quicker_reaches_farther_hits_less_and_finishes_on_both_sides),
        cmocka_unit_test(a_pipe_floors_from_afar_and_breaks_on_its_sixth_hit),
        cmocka_unit_test(a_spanner_is_thrown_and_can_be_picked_up_again),
        cmocka_unit_test(a_second_kind_of_move_in_a_wave_earns_more_than_the_same_one_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
