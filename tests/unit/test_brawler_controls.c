/* From keys and fingers, through the real controls, to the hero. */
#include "tests/unit/brawler_ring.h"
#include "tests/unit/typist.h"

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];
static struct typist hands;

static void sit_down(int people, int contacts)
{
    brawl = new_ring(1, LEVEL_EASY);
    typist_start(&hands, &brawler_game);
    hands.controls.seating = seats_at_start(brawler_game.variants, people, 0);
    hands.controls.abilities.contacts = contacts;
    hands.controls.view.visible = (struct rect){0, 0, STAGE_LONG, STAGE_SHORT};
}

static struct game_input run(int ticks)
{
    struct game_input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = typist_tick(&hands);
        play_both(&brawl, input);
    }
    return input;
}

static void touch(enum event_kind kind, int finger, struct point at)
{
    struct vec place = {FIX_RATIO(at.x, STAGE_LONG), FIX_RATIO(at.y, STAGE_SHORT)};
    controls_event(&hands.controls, &(struct event){.kind = kind, .id = finger, .at = place});
}

static void drag(int finger, struct point from, int dx, int dy)
{
    touch(EVENT_TOUCH_DOWN, finger, from);
    touch(EVENT_TOUCH_MOVE, finger, point_offset(from, dx, dy));
}

static struct thumbs_layout layout_of(int player)
{
    return thumbs_lay_out(&hands.controls.view, player, seating_people(hands.controls.seating),
                          hands.controls.abilities.contacts == 1);
}

TEST(a_held_key_walks_without_a_stutter_whatever_the_repeat_delay)
{
    for (int delay = MILLISECONDS(250); delay <= MILLISECONDS(660); delay++) {
        sit_down(1, 0);
        for (int tick = 0; tick < SECONDS(1); tick++) {
            if (tick == 0 || (tick >= delay && (tick - delay) % TYPIST_REPEAT_TICKS == 0)) {
                typist_send(&hands, 'd');
            }
            run(1);
        }
        assert_int_equal(hero->at.x, FIX(RING_CENTRE + 120));
        run(MILLISECONDS(150));
        assert_int_equal(hero->state, STATE_IDLE);
    }
}

TEST(one_tap_is_one_lane)
{
    sit_down(1, 0);
    typist_tap(&hands, 'w');
    run(SECONDS(1));
    assert_int_equal(hero->at.y, lane_y(MIDDLE_LANE - 1));
}

TEST(a_running_jump_kick_needs_no_chord)
{
    static const char keys[] = "dg ";
    sit_down(1, 0);
    const struct fighter *robot = add_dummy(&brawl, 150, 0);
    for (const char *key = keys; *key != '\0'; key++) {
        assert_true(typist_tap(&hands, *key));
        run(MILLISECONDS(200));
    }
    run(MILLISECONDS(500));
    assert_true(fighter_is_floored(robot));
}

TEST(the_stick_appears_under_the_thumb_and_has_eight_ways)
{
    static const struct point thumbs[] = {{30, 210}, {150, 90}};
    for (int i = 0; i < 9 * COUNT_OF(thumbs); i++) {
        struct point way = {i % 3 - 1, i / 3 % 3 - 1};
        sit_down(1, 10);
        drag(1, thumbs[i / 9], 15 * way.x + 2, 15 * way.y - 2);
        struct player_input input = run(1).player[0];
        assert_int_equal(input.move_x, way.x);
        assert_int_equal(input.move_y, way.y);
        touch(EVENT_TOUCH_UP, 1, thumbs[i / 9]);
        input = run(1).player[0];
        assert_true(input.move_x == 0 && input.move_y == 0 && !input.action);
    }
}

TEST(two_players_each_steer_and_press_at_the_same_time)
{
    sit_down(2, 10);
    drag(1, layout_of(0).stick, 20, 0);
    drag(2, layout_of(1).stick, 0, -20);
    touch(EVENT_TOUCH_DOWN, 3, layout_of(0).action);
    touch(EVENT_TOUCH_DOWN, 4, layout_of(1).jump);
    struct game_input input = run(1);
    const struct player_input *first = &input.player[0];
    const struct player_input *second = &input.player[1];
    assert_true(first->move_x == 1 && first->move_y == 0 && first->action && !first->jump);
    assert_true(second->move_x == 0 && second->move_y == -1 && !second->action && second->jump);
}

TEST(with_one_contact_a_drag_walks_and_a_tap_punches)
{
    struct point anywhere = {280, 120};
    sit_down(1, 1);
    drag(1, anywhere, -20, 0);
    assert_int_equal(run(1).player[0].move_x, -1);
    touch(EVENT_TOUCH_UP, 1, anywhere);
    assert_false(run(1).player[0].action);

    drag(1, anywhere, 3, -3);
    touch(EVENT_TOUCH_UP, 1, anywhere);
    run(1);
    assert_true(fighter_is_making(hero, MOVE_JAB));
    touch(EVENT_TOUCH_DOWN, 1, layout_of(0).jump);
    assert_true(run(1).player[0].jump);
}

TEST(upright_two_players_have_large_controls_that_do_not_overlap)
{
    struct viewport view = {.visible = {0, 0, STAGE_LONG, 711}, .upright = true};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct thumbs_layout layout = thumbs_lay_out(&view, player, MAX_PLAYERS, false);
        const struct point places[] = {layout.stick, layout.action, layout.jump};
        static const enum button buttons[] = {BUTTON_COUNT, BUTTON_ACTION, BUTTON_JUMP};
        assert_true(2 * layout.radius >= viewport_finger(&view));
        for (int i = 0; i < 9 * COUNT_OF(places); i++) {
            int reach = layout.radius * 2 / 3;
            struct point at =
                point_offset(places[i / 9], (i % 3 - 1) * reach, (i / 3 % 3 - 1) * reach);
            struct thumbs thumbs = {0};
            assert_int_equal(thumbs_land(&thumbs, &layout, 1, at), buttons[i / 9]);
            assert_int_equal(thumbs.steering, i < 9);
        }
    }
}

static void point_mouse(enum event_kind kind, struct point at)
{
    struct vec place = {FIX_RATIO(at.x, STAGE_LONG), FIX_RATIO(at.y, STAGE_SHORT)};
    controls_event(&hands.controls, &(struct event){.kind = kind,
                                                    .time = typist_time(&hands),
                                                    .code = BUTTON_ACTION,
                                                    .at = place});
}

TEST(the_hero_walks_to_the_mouse_and_stops_at_a_robot_under_it)
{
    sit_down(1, 0);
    point_mouse(EVENT_MOUSE_MOVE, (struct point){75, 225});
    run(SECONDS(2));
    assert_between(hero->at.x, FIX(90), FIX(110));
    assert_int_equal(hero->lane, 5);

    const struct fighter *robot = add_dummy(&brawl, 200, -2);
    point_mouse(EVENT_MOUSE_MOVE, (struct point){230, 170});
    run(SECONDS(2));
    point_mouse(EVENT_MOUSE_CLICK, (struct point){230, 170});
    run(SECONDS(1));
    assert_int_equal(robot->health, 80);
}

TEST(a_nudged_mouse_does_not_take_the_hero_from_the_keys)
{
    sit_down(1, 0);
    run(1);
    typist_tap(&hands, 'w');
    point_mouse(EVENT_MOUSE_MOVE, (struct point){75, 225});
    run(SECONDS(1));
    assert_int_equal(hero->at.x, FIX(RING_CENTRE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_walks_without_a_stutter_whatever_the_repeat_delay),
        cmocka_unit_test(one_tap_is_one_lane),
        cmocka_unit_test(a_running_jump_kick_needs_no_chord),
        cmocka_unit_test(the_stick_appears_under_the_thumb_and_has_eight_ways),
        cmocka_unit_test(two_players_each_steer_and_press_at_the_same_time),
        cmocka_unit_test(with_one_contact_a_drag_walks_and_a_tap_punches),
        cmocka_unit_test(upright_two_players_have_large_controls_that_do_not_overlap),
        cmocka_unit_test(the_hero_walks_to_the_mouse_and_stops_at_a_robot_under_it),
        cmocka_unit_test(a_nudged_mouse_does_not_take_the_hero_from_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
