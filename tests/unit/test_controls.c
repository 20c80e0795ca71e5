/* From the events of real devices to the input record, with hockey to act on it. */
#include "tests/unit/controls_rig.h"

TEST(a_finger_keeps_its_mallet_and_a_second_cannot_steal_it)
{
    struct rig rig = rig_of(2);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, 200, 100);
    send_touch(&rig, EVENT_TOUCH_DOWN, 2, 200, 500);
    run(&rig, 20);
    send_touch(&rig, EVENT_TOUCH_MOVE, 1, 900, 100);
    run(&rig, 20);
    assert_between(fix_round(rig.hockey.mallet[0].at.x), 461, 462);
    assert_between(fix_round(rig.hockey.mallet[0].at.y), 99, 101);
    assert_int_equal(rig.hockey.mallet[1].at.x, FIX(924));

    send_touch(&rig, EVENT_TOUCH_UP, 1, 900, 100);
    send_touch(&rig, EVENT_TOUCH_DOWN, 3, 100, 400);
    run(&rig, 20);
    assert_between(fix_round(rig.hockey.mallet[0].at.y), 399, 401);
}

TEST(a_finger_keeps_its_mallet_across_a_goal)
{
    struct rig rig = rig_of(2);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, 300, 100);
    rig.hockey.puck[0] = (struct body){PLACE(1040, 300), PLACE(20, 0)};
    run(&rig, hockey_tuning.goal_ticks + 20);
    assert_int_equal(rig.hockey.score[0], 1);
    assert_between(fix_round(rig.hockey.mallet[0].at.x), 299, 301);
}

TEST(a_drag_in_the_far_half_joins_but_a_tap_does_not)
{
    struct rig rig = rig_of(1);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, 800, 100);
    assert_false(run(&rig, 1).player[1].join);
    send_touch(&rig, EVENT_TOUCH_MOVE, 1, 800, 200);
    assert_true(run(&rig, 1).player[1].join);
}

TEST(one_players_typing_does_not_stop_the_other)
{
    struct rig rig = rig_of(2);
    for (int repeat = 0; repeat < 3; repeat++) {
        send_key(&rig, EVENT_KEY_TYPED, 's');
        run(&rig, 2);
    }
    /* From here the terminal repeats only the second player's key. */
    send_key(&rig, EVENT_KEY_TYPED, KEYCODE_UP);
    struct game_input input = run(&rig, 5);
    assert_int_equal(input.player[0].move_y, 1);
    assert_int_equal(input.player[1].move_y, -1);
    assert_int_equal(run(&rig, 15).player[0].move_y, 1);
    assert_int_equal(run(&rig, SECONDS(1)).player[0].move_y, 0);
}

TEST(a_held_key_moves_until_it_is_released)
{
    struct rig rig = rig_of(1);
    send_key(&rig, EVENT_KEY_DOWN, KEYCODE_DOWN);
    assert_int_equal(run(&rig, SECONDS(2)).player[0].move_y, 1);
    send_key(&rig, EVENT_KEY_UP, KEYCODE_DOWN);
    assert_int_equal(run(&rig, 1).player[0].move_y, 0);
}

TEST(two_presses_in_one_tick_both_count)
{
    struct rig rig = rig_of(1);
    send_key(&rig, EVENT_KEY_TYPED, KEYCODE_SPACE);
    send_key(&rig, EVENT_KEY_TYPED, KEYCODE_SPACE);
    assert_true(run(&rig, 1).player[0].action);
    assert_true(run(&rig, 1).player[0].action);
    assert_false(run(&rig, 1).player[0].action);
}

TEST(each_pad_is_a_player_and_the_second_joins_with_a_button)
{
    struct rig rig = rig_of(1);
    rig.controls.abilities.pads = 2;
    rig.controls.pad[0] = 0;
    struct event event = {.kind = EVENT_PAD_DOWN, .id = 1, .code = BUTTON_ACTION};
    controls_event(&rig.controls, &event);
    assert_true(run(&rig, 1).player[1].join);
    rig.controls.seating = rig.hockey.seating;
    event.code = BUTTON_LEFT;
    controls_event(&rig.controls, &event);
    struct game_input input = run(&rig, 1);
    assert_int_equal(input.player[0].move_x, 0);
    assert_int_equal(input.player[1].move_x, -1);
}

TEST(on_an_upright_screen_up_is_towards_the_far_goal)
{
    struct rig rig = rig_of(1);
    rig.controls.view.upright = true;
    send_key(&rig, EVENT_KEY_DOWN, 'w');
    assert_int_equal(run(&rig, 1).player[0].move_x, 1);
}

TEST(a_second_finger_is_a_press_but_no_strike)
{
    struct rig rig = rig_of(1);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, 100, 300);
    assert_false(run(&rig, 1).player[0].jump);
    send_touch(&rig, EVENT_TOUCH_DOWN, 2, 300, 100);
    struct player_input input = run(&rig, 1).player[0];
    assert_true(input.jump && !input.action);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_keeps_its_mallet_and_a_second_cannot_steal_it),
        cmocka_unit_test(a_finger_keeps_its_mallet_across_a_goal),
        cmocka_unit_test(a_drag_in_the_far_half_joins_but_a_tap_does_not),
        cmocka_unit_test(one_players_typing_does_not_stop_the_other),
        cmocka_unit_test(a_held_key_moves_until_it_is_released),
        cmocka_unit_test(two_presses_in_one_tick_both_count),
        cmocka_unit_test(each_pad_is_a_player_and_the_second_joins_with_a_button),
        cmocka_unit_test(on_an_upright_screen_up_is_towards_the_far_goal),
        cmocka_unit_test(a_second_finger_is_a_press_but_no_strike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
