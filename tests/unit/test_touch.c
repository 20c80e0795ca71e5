/* The touch decoder, fed what awkward panels send. */

#include "backends/evdev/touch.h"
#include "tests/unit/unit.h"

#define REPORT_GAP (10 * MICROSECONDS_PER_MS)

static struct touch touch;
static struct touch_mapping mapping;
static struct event_queue queue;
static microseconds now;

static void plug_layout(struct touch_layout layout)
{
    touch_free(&touch);
    mapping = (struct touch_mapping){.calibration = CALIBRATION_IDENTITY};
    queue = (struct event_queue){0};
    assert_true(touch_init(&touch, layout, &mapping, 0));
}

/* With axes of 0..1000, so that positions go in and come out in thousandths. */
static void plug(enum touch_protocol protocol)
{
    int contacts = protocol == TOUCH_SINGLE ? 1 : 10;
    plug_layout((struct touch_layout){protocol, {0, 1000}, {0, 1000}, contacts, false});
}

static void send(int type, int code, int value)
{
    touch_feed(&touch, (struct raw_event){type, code, value, now}, &queue);
}

static void report(void)
{
    send(EV_SYN, SYN_REPORT, 0);
    now += REPORT_GAP;
}

static void place(int x, int y)
{
    send(EV_ABS, ABS_MT_POSITION_X, x);
    send(EV_ABS, ABS_MT_POSITION_Y, y);
}

static void track(int slot, int id)
{
    send(EV_ABS, ABS_MT_SLOT, slot);
    send(EV_ABS, ABS_MT_TRACKING_ID, id);
}

static void list(int x, int y)
{
    place(x, y);
    send(EV_SYN, SYN_MT_REPORT, 0);
}

static void sample(int x, int y)
{
    send(EV_ABS, ABS_X, x);
    send(EV_ABS, ABS_Y, y);
    report();
}

static void expect(enum event_kind kind, int id, int x, int y)
{
    struct event event;
    assert_true(event_queue_pop(&queue, NEVER, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.id, id);
    assert_int_equal(fix_round(event.at.x * 1000), x);
    assert_int_equal(fix_round(event.at.y * 1000), y);
}

static void expect_nothing(void)
{
    assert_int_equal(queue.count, 0);
}

TEST(a_new_touch_on_the_same_spot_keeps_the_position)
{
    plug(TOUCH_SLOTTED);
    track(3, 0);
    place(250, 750);
    expect_nothing();
    report();
    track(3, -1);
    report();
    track(3, 1);
    report();
    expect(EVENT_TOUCH_DOWN, 3, 250, 750);
    expect(EVENT_TOUCH_UP, 3, 250, 750);
    expect(EVENT_TOUCH_DOWN, 3, 250, 750);
    expect_nothing();
}

TEST(a_new_id_in_a_slot_is_another_finger)
{
    plug(TOUCH_SLOTTED);
    track(0, 7);
    place(100, 100);
    report();
    track(0, 8);
    place(900, 900);
    report();
    expect(EVENT_TOUCH_DOWN, 0, 100, 100);
    expect(EVENT_TOUCH_UP, 0, 100, 100);
    expect(EVENT_TOUCH_DOWN, 0, 900, 900);
}

TEST(pointer_emulation_and_impossible_slots_are_ignored)
{
    plug(TOUCH_SLOTTED);
    track(-1, 1);
    track(10, 2);
    send(EV_KEY, BTN_TOUCH, 1);
    sample(500, 500);
    expect_nothing();
}

TEST(axes_may_start_anywhere_and_values_may_stray)
{
    plug_layout((struct touch_layout){TOUCH_SLOTTED, {-500, 1500}, {200, 400}, 2, false});
    track(0, 0);
    place(0, 350);
    report();
    place(INT32_MAX, INT32_MIN);
    report();
    expect(EVENT_TOUCH_DOWN, 0, 250, 750);
    expect(EVENT_TOUCH_MOVE, 0, 1000, 0);
}

TEST(the_matrix_comes_before_the_turn)
{
    static const struct point upright[] = {{800, 100}, {100, 200}, {200, 900}, {900, 800}};
    for (int turns = 0; turns < COUNT_OF(upright); turns++) {
        plug(TOUCH_SLOTTED);
        mapping = (struct touch_mapping){{{0, -FIX_ONE, FIX_ONE, FIX_ONE, 0, 0}}, turns};
        track(0, 0);
        place(100, 200);
        report();
        expect(EVENT_TOUCH_DOWN, 0, upright[turns].x, upright[turns].y);
    }
}

TEST(unplugging_lifts_every_finger)
{
    plug(TOUCH_SLOTTED);
    track(0, 0);
    track(5, 1);
    report();
    queue = (struct event_queue){0};
    touch_lift_all(&touch, now, &queue);
    expect(EVENT_TOUCH_UP, 0, 0, 0);
    expect(EVENT_TOUCH_UP, 5, 0, 0);
    expect_nothing();
}

TEST(anonymous_fingers_keep_their_ids_when_listed_in_another_order)
{
    plug(TOUCH_ANONYMOUS);
    list(100, 500);
    list(900, 500);
    report();
    list(880, 500);
    list(120, 500);
    report();
    list(880, 500);
    report();
    expect(EVENT_TOUCH_DOWN, 0, 100, 500);
    expect(EVENT_TOUCH_DOWN, 1, 900, 500);
    expect(EVENT_TOUCH_MOVE, 0, 120, 500);
    expect(EVENT_TOUCH_MOVE, 1, 880, 500);
    expect(EVENT_TOUCH_UP, 0, 120, 500);
    expect_nothing();
}

TEST(every_way_of_lifting_the_last_anonymous_finger_works)
{
    static const struct {
        struct raw_event event;
        bool still_listed;
    } ways[] = {
        {{.type = EV_SYN, .code = SYN_MT_REPORT}, false},
        {{.type = EV_SYN, .code = SYN_DROPPED}, false},
        {{.type = EV_KEY, .code = BTN_TOUCH}, false},
        {{.type = EV_KEY, .code = BTN_TOUCH}, true},
        {{.type = EV_ABS, .code = ABS_MT_TOUCH_MAJOR}, true},
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        plug(TOUCH_ANONYMOUS);
        send(EV_ABS, ABS_MT_TOUCH_MAJOR, 20);
        list(300, 400);
        report();
        send(ways[i].event.type, ways[i].event.code, 0);
        if (ways[i].still_listed) {
            list(300, 400);
        }
        report();
        expect(EVENT_TOUCH_DOWN, 0, 300, 400);
        expect(EVENT_TOUCH_UP, 0, 300, 400);
        expect_nothing();
    }
}

TEST(a_button_before_its_position_lands_at_the_position)
{
    plug(TOUCH_SINGLE);
    send(EV_KEY, BTN_LEFT, 1);
    report();
    sample(600, 700);
    expect_nothing();
    touch_settle(&touch, touch_deadline(&touch), &queue);
    expect(EVENT_TOUCH_DOWN, 0, 600, 700);
    assert_true(touch_deadline(&touch) == NEVER);
}

TEST(the_briefest_tap_counts_wherever_its_release_claims_to_be)
{
    plug_layout((struct touch_layout){TOUCH_SINGLE, {0, 1000}, {0, 1000}, 1, true});
    send(EV_ABS, ABS_PRESSURE, 90);
    sample(600, 700);
    send(EV_ABS, ABS_PRESSURE, 0);
    sample(0, 0);
    expect(EVENT_TOUCH_DOWN, 0, 600, 700);
    expect(EVENT_TOUCH_UP, 0, 600, 700);
    expect_nothing();
}

TEST(a_still_finger_on_a_resistive_panel_stays_still)
{
    static const struct point noise[] = {{90, 950},  {503, 498}, {500, 500}, {508, 493},
                                         {492, 507}, {900, 100}, {505, 505}, {20, 20}};
    plug(TOUCH_SINGLE);
    send(EV_KEY, BTN_TOUCH, 1);
    for (int i = 0; i < COUNT_OF(noise); i++) {
        sample(noise[i].x, noise[i].y);
    }
    send(EV_KEY, BTN_TOUCH, 0);
    report();
    expect(EVENT_TOUCH_DOWN, 0, 500, 500);
    expect(EVENT_TOUCH_UP, 0, 500, 500);
    expect_nothing();
}

TEST(a_fast_swipe_is_not_taken_for_noise)
{
    plug(TOUCH_SINGLE);
    send(EV_KEY, BTN_TOUCH, 1);
    sample(100, 500);
    for (int x = 100; x <= 900; x += 200) {
        sample(x, 500);
    }
    expect(EVENT_TOUCH_DOWN, 0, 100, 500);
    expect(EVENT_TOUCH_MOVE, 0, 490, 500);
    expect(EVENT_TOUCH_MOVE, 0, 890, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_touch_on_the_same_spot_keeps_the_position),
        cmocka_unit_test(a_new_id_in_a_slot_is_another_finger),
        cmocka_unit_test(pointer_emulation_and_impossible_slots_are_ignored),
        cmocka_unit_test(axes_may_start_anywhere_and_values_may_stray),
        cmocka_unit_test(the_matrix_comes_before_the_turn),
        cmocka_unit_test(unplugging_lifts_every_finger),
        cmocka_unit_test(anonymous_fingers_keep_their_ids_when_listed_in_another_order),
        cmocka_unit_test(every_way_of_lifting_the_last_anonymous_finger_works),
        cmocka_unit_test(a_button_before_its_position_lands_at_the_position),
        cmocka_unit_test(the_briefest_tap_counts_wherever_its_release_claims_to_be),
        cmocka_unit_test(a_still_finger_on_a_resistive_panel_stays_still),
        cmocka_unit_test(a_fast_swipe_is_not_taken_for_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
