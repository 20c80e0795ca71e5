/* Place, timing and aim decide a strike, and a miss costs a moment. */
#include "tests/unit/hockey_rig.h"
#include "tests/unit/typist.h"

static const struct player_input idle = {0};
static const struct player_input strike = {.action = true};

/* The puck rests at (400, 300), and the other mallet is out of the way. */
static struct hockey standing_at(int x, int y)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    hockey.puck[0].at = PLACE(400, 300);
    hockey.mallet[0].at = PLACE(x, y);
    hockey.mallet[1].at = PLACE(562, 550);
    return hockey;
}

/* What the puck leaves with, if it is hit within a lunge. */
static struct vec shot_by(struct hockey *hockey, struct player_input input)
{
    play_ticks(hockey, input, 1);
    for (int i = 1; i < LUNGE_TICKS && hockey->journey[0].hitter != 0; i++) {
        play_ticks(hockey, idle, 1);
    }
    return hockey->puck[0].velocity;
}

static int speed_from(int x)
{
    struct hockey hockey = standing_at(x, 300);
    return fix_round(vec_length(shot_by(&hockey, strike)) * TICKS_PER_SECOND);
}

TEST(too_near_or_too_far_is_a_weak_shot_and_out_of_reach_is_none)
{
    assert_between(speed_from(310), 1400, 1440);
    assert_between(speed_from(240), 2350, 2400);
    assert_between(speed_from(165), 1400, 1440);
    assert_int_equal(speed_from(140), 0);
}

TEST(a_coming_puck_must_be_met_at_the_right_time)
{
    int sweet_ticks = 0;
    for (int wait = 0; wait < 30; wait++) {
        struct hockey hockey = standing_at(100, 300);
        hockey.puck[0] = (struct body){PLACE(700, 300), PLACE(-20, 0)};
        play_ticks(&hockey, idle, wait);
        sweet_ticks += shot_by(&hockey, strike).x > PER_SECOND(2300);
    }
    assert_between(sweet_ticks, MILLISECONDS(80), MILLISECONDS(150));
}

TEST(unaimed_it_goes_along_the_line_from_the_mallet)
{
    struct hockey hockey = standing_at(280, 360);
    struct vec shot = shot_by(&hockey, strike);
    assert_between(fix_div(shot.y, shot.x), -FIX_RATIO(51, 100), -FIX_RATIO(49, 100));
}

static void assert_scores(struct hockey *hockey, int side, bool banks)
{
    int walls = 0;
    for (int i = 0; i < SECONDS(1) && hockey->phase == PHASE_PLAY; i++) {
        walls = hockey->journey[0].walls;
        play_ticks(hockey, idle, 1);
    }
    assert_int_equal(hockey->score[0], 1);
    assert_int_equal(walls, banks);
    assert_between(side * fix_round(hockey->stopped_puck.y - CENTRE_Y), 30, 100);
}

TEST(a_direction_picks_the_corner_and_the_place_picks_straight_or_bank)
{
    for (int side = -1; side <= 1; side += 2) {
        for (int banks = 0; banks <= 1; banks++) {
            struct hockey hockey = standing_at(270, 300 - banks * side * 105);
            hockey.mallet[1].at.y = CENTRE_Y - side * FIX(250);
            shot_by(&hockey, (struct player_input){.action = true, .move_y = side});
            assert_scores(&hockey, side, banks);
        }
    }
}

TEST(two_typed_keys_aim_in_either_order_and_leave_the_mallet_near_where_it_was)
{
    static const int orders[][2] = {{KEYCODE_SPACE, 'w'}, {'w', KEYCODE_SPACE}};
    for (int order = 0; order < COUNT_OF(orders); order++) {
        struct hockey hockey = standing_at(250, 300);
        struct typist typist;
        typist_start(&typist, &hockey_game);
        for (int tick = 0; tick < 14; tick++) {
            if (tick == 0 || tick == 2) {
                typist_send(&typist, orders[order][tick / 2]);
            }
            play_tick(&hockey, typist_tick(&typist));
        }
        assert_true(vec_distance(hockey.mallet[0].at, PLACE(250, 300)) < MALLET_RADIUS);
        assert_scores(&hockey, -1, false);
    }
}

TEST(a_miss_leaves_the_goal_open_whatever_is_pressed)
{
    struct hockey hockey = standing_at(100, 300);
    play_ticks(&hockey, strike, LUNGE_TICKS);
    struct vec out = hockey.mallet[0].at;
    assert_true(out.x > FIX(250));
    play_ticks(&hockey, (struct player_input){.move_x = -1, .action = true}, MILLISECONDS(300));
    assert_int_equal(hockey.mallet[0].at.x, out.x);
    play_ticks(&hockey, idle, LUNGE_TICKS);
    assert_between(fix_round(hockey.mallet[0].at.x), 99, 101);
}

TEST(it_never_goes_backwards)
{
    struct hockey hockey = standing_at(440, 400);
    hockey.puck[0].at = PLACE(300, 400);
    assert_int_equal(shot_by(&hockey, strike).x, 0);
}

TEST(a_click_strikes_and_the_mallet_returns_to_the_mouse)
{
    struct hockey hockey = standing_at(250, 300);
    struct player_input mouse = {.aim = AIM_TRACK, .target = PLACE(250, 300)};
    struct player_input click = mouse;
    click.action = true;
    play_ticks(&hockey, mouse, 5);
    play_ticks(&hockey, click, 1);
    play_ticks(&hockey, mouse, 12);
    assert_true(hockey.puck[0].velocity.x > PER_SECOND(2000));
    assert_between(fix_round(hockey.mallet[0].at.x), 249, 251);
}

/* Of a finger that goes to and fro across its goal for 5 s. */
static bool is_stunned_by(int stroke, int ticks_each_way)
{
    struct hockey hockey = standing_at(100, 300);
    for (int i = 0; i < SECONDS(5); i++) {
        int y = 300 + stroke * (i / ticks_each_way % 2);
        play_ticks(&hockey, (struct player_input){.aim = AIM_TRACK, .target = PLACE(100, y)}, 1);
        if (hockey.mallet[0].grip == GRIP_STUNNED) {
            return true;
        }
    }
    return false;
}

TEST(shaking_stuns_the_mallet_but_a_tremor_or_brisk_keeping_does_not)
{
    assert_true(is_stunned_by(170, MILLISECONDS(50)));
    assert_true(is_stunned_by(170, MILLISECONDS(150)));
    assert_false(is_stunned_by(170, MILLISECONDS(250)));
    assert_false(is_stunned_by(20, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_near_or_too_far_is_a_weak_shot_and_out_of_reach_is_none),
        cmocka_unit_test(a_coming_puck_must_be_met_at_the_right_time),
        cmocka_unit_test(unaimed_it_goes_along_the_line_from_the_mallet),
        cmocka_unit_test(a_direction_picks_the_corner_and_the_place_picks_straight_or_bank),
        cmocka_unit_test(two_typed_keys_aim_in_either_order_and_leave_the_mallet_near_where_it_was),
        cmocka_unit_test(a_miss_leaves_the_goal_open_whatever_is_pressed),
        cmocka_unit_test(shaking_stuns_the_mallet_but_a_tremor_or_brisk_keeping_does_not),
        cmocka_unit_test(it_never_goes_backwards),
        cmocka_unit_test(a_click_strikes_and_the_mallet_returns_to_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
