/* What pads, encoders and arcade boards turn into. */

#include "tests/unit/device_models.h"

#define HAT (BIT(ABS_HAT0X) | BIT(ABS_HAT0Y))
#define LOW(axis) (CONTROL_KEYS + 2 * (axis))
#define HIGH(axis) (LOW(axis) + 1)
#define MAME_KEYS ARROWS, KEY_LEFTCTRL, KEY_LEFTALT, KEY_LEFTSHIFT, KEY_1

static const struct model encoder = {"encoder", .axes = POSITION | BIT(ABS_Z) | HAT,
                                     .first_key = BTN_TRIGGER, .more_keys = 12};
static const struct model generic_8 = {"8", .axes = POSITION, .first_key = BTN_A, .more_keys = 8};
static const struct model generic_14 = {"14", .axes = HAT, .first_key = BTN_A, .more_keys = 14};
static const struct model retro = {"retro", .axes = POSITION, .first_key = BTN_TRIGGER,
                                   .more_keys = 8};
static const struct model android = {"D-input", .axes = POSITION | BIT(ABS_GAS), .first_key = BTN_A,
                                     .more_keys = 15};
static const struct model console = {
    "console", .axes = POSITION | BIT(ABS_Z) | BIT(ABS_RX) | BIT(ABS_RY) | BIT(ABS_RZ),
    .keys = {BTN_SOUTH, BTN_EAST, BTN_TL2, BTN_TR2, BTN_START, BTN_MODE}};
static const struct model dual = {"dual", .axes = POSITION | BIT(ABS_Z) | BIT(ABS_RX),
                                  .first_key = BTN_TRIGGER, .more_keys = 24};
static const struct model picade = {"Picade", .keys = {MAME_KEYS, KEY_O}};
static const struct model ipac = {"I-PAC", .vendor = ULTIMARC, .first_key = 1, .more_keys = 127};
static const struct model keyboard = {"keyboard", .first_key = 1, .more_keys = 127};
static const struct model wasd_board = {"WASD",
                                        .keys = {ARROWS, KEY_W, KEY_A, KEY_S, KEY_D, KEY_SPACE}};

static struct pad_numbers numbers;
static struct libevdev *devices[32];
static int device_count;

static int unplug_all(void **unused)
{
    (void)unused;
    while (device_count > 0) {
        libevdev_free(devices[--device_count]);
    }
    numbers = (struct pad_numbers){{false}};
    queue = (struct event_queue){0};
    return 0;
}

static struct pad plug_wired(struct model model, int id, struct wiring_plan plan)
{
    struct pad pad;
    devices[device_count] = build(model);
    pad_init(&pad, devices[device_count++], id, &numbers);
    pad_wire(&pad, &plan);
    return pad;
}

static struct pad plug(struct model model)
{
    return plug_wired(model, device_id(1, 1), (struct wiring_plan){0});
}

static void check_control(struct pad *pad, int control, int number, enum button button)
{
    work(pad, control);
    assert_int_equal(expect(EVENT_PAD_DOWN, button).id, number);
    assert_int_equal(expect(EVENT_PAD_UP, button).id, number);
    assert_int_equal(queue.count, 0);
}

TEST(chatter_moves_nobody)
{
    struct pad pad = plug(encoder);
    for (int value = 0; value <= 255; value++) {
        report(&pad, EV_ABS, ABS_Z, value);
        report(&pad, EV_ABS, ABS_X, 100 + value % 55);
    }
    assert_int_equal(queue.count, 0);
    assert_int_equal(pad.players, 0);

    for (int i = 0; i < 20; i++) {
        report(&pad, EV_ABS, ABS_X, 180 + i % 2 * 10);
    }
    expect(EVENT_PAD_DOWN, BUTTON_RIGHT);
    assert_int_equal(queue.count, 0);
}

TEST(a_button_is_down_while_anything_presses_it)
{
    struct pad pad = plug(encoder);
    report(&pad, EV_ABS, ABS_X, 0);
    report(&pad, EV_ABS, ABS_HAT0X, -1);
    report(&pad, EV_KEY, BTN_DPAD_LEFT, 1);
    report(&pad, EV_ABS, ABS_X, 127);
    report(&pad, EV_ABS, ABS_HAT0X, 0);
    expect(EVENT_PAD_DOWN, BUTTON_LEFT);
    assert_int_equal(queue.count, 0);
    pad_unwire(&pad);
    pad_publish(&pad, 0, &queue);
    expect(EVENT_PAD_UP, BUTTON_LEFT);
}

TEST(every_kind_of_device_plays_before_it_is_set)
{
    static const struct {
        const struct model *model;
        int number;
        int up, action, jump, start, spare; /* the spare one must not pause */
    } kinds[] = {
        {&encoder, 0, LOW(ABS_Y), BTN_TRIGGER, BTN_THUMB, BTN_BASE4, BTN_BASE2},
        {&retro, 0, LOW(ABS_Y), BTN_TRIGGER, BTN_THUMB, BTN_BASE2, BTN_PINKIE},
        {&generic_8, 0, LOW(ABS_Y), BTN_A, BTN_B, BTN_TR, BTN_Z},
        {&generic_14, 0, LOW(ABS_HAT0Y), BTN_A, BTN_B, BTN_TR2, BTN_TR},
        {&android, 0, LOW(ABS_Y), BTN_A, BTN_B, BTN_START, BTN_TR2},
        {&console, 0, LOW(ABS_Y), BTN_SOUTH, BTN_EAST, BTN_START, BTN_TR2},
        {&dual, 0, LOW(ABS_Y), BTN_TRIGGER, BTN_THUMB, BTN_BASE4, BTN_BASE6},
        {&dual, 1, LOW(ABS_RX), BTN_TRIGGER + 12, BTN_THUMB + 12, BTN_BASE4 + 12, BTN_BASE6 + 12},
        {&picade, 0, KEY_UP, KEY_LEFTCTRL, KEY_LEFTALT, KEY_O, KEY_LEFTSHIFT},
        {&ipac, 0, KEY_UP, KEY_LEFTCTRL, KEY_LEFTALT, KEY_1, KEY_X},
        {&ipac, 1, KEY_R, KEY_A, KEY_S, NO_CONTROL, KEY_W},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct pad pad = plug(*kinds[i].model);
        check_control(&pad, kinds[i].up, kinds[i].number, BUTTON_UP);
        check_control(&pad, kinds[i].action, kinds[i].number, BUTTON_ACTION);
        check_control(&pad, kinds[i].jump, kinds[i].number, BUTTON_JUMP);
        check_control(&pad, kinds[i].spare, kinds[i].number, BUTTON_JUMP);
        if (kinds[i].start != NO_CONTROL) {
            check_control(&pad, kinds[i].start, kinds[i].number, BUTTON_PAUSE);
        }
        pad_unwire(&pad);
    }
}

TEST(keys_stay_keys_where_the_bindings_were_meant_for_them)
{
    struct wiring_plan rebound = {.keys_rebound = true};
    assert_int_equal(plug(keyboard).layout.halves, 0);
    assert_int_equal(plug(wasd_board).layout.halves, 0);
    assert_int_equal(plug_wired(picade, device_id(1, 1), rebound).layout.halves, 0);
}

TEST(pads_are_numbered_by_their_first_press)
{
    struct pad silent = plug(encoder);
    struct pad late = plug(encoder);
    struct pad early = plug(encoder);
    check_control(&early, BTN_TRIGGER, 0, BUTTON_ACTION);
    check_control(&late, BTN_TRIGGER, 1, BUTTON_ACTION);
    pad_unwire(&early);
    struct pad again = plug(encoder);
    check_control(&again, BTN_TRIGGER, 0, BUTTON_ACTION);
    assert_int_equal(silent.players, 0);
}

TEST(twins_keep_their_own_wiring_and_a_third_follows_the_first)
{
    struct wiring_plan plan = {.player = {{device_id(1, 1), {[BUTTON_PAUSE] = BTN_TRIGGER}},
                                          {device_id(1, 2), {[BUTTON_UP] = HIGH(ABS_Z)}}}};
    struct pad second = plug_wired(encoder, device_id(1, 2), plan);
    struct pad first = plug_wired(encoder, device_id(1, 1), plan);
    struct pad third = plug_wired(encoder, device_id(1, 3), plan);
    struct pad stranger = plug_wired(encoder, device_id(2, 1), plan);
    check_control(&second, HIGH(ABS_Z), 1, BUTTON_UP);
    check_control(&second, BTN_TRIGGER, 1, BUTTON_ACTION);
    check_control(&first, BTN_TRIGGER, 0, BUTTON_PAUSE);
    check_control(&third, BTN_TRIGGER, 2, BUTTON_PAUSE);
    check_control(&stranger, BTN_TRIGGER, 3, BUTTON_ACTION);
    work(&first, BTN_BASE4);
    assert_int_equal(queue.count, 0);
}

TEST(listening_hears_one_control_for_one_push)
{
    struct pad pad = plug_wired(console, device_id(1, 1), (struct wiring_plan){.listening = true});
    report(&pad, EV_ABS, ABS_Y, 0);
    work(&pad, HIGH(ABS_X));
    report(&pad, EV_ABS, ABS_Y, 127);
    assert_int_equal(expect(EVENT_CONTROL, LOW(ABS_Y)).id, device_id(1, 1));
    for (int pull = 0; pull < 2; pull++) {
        report(&pad, EV_ABS, ABS_RZ, 255);
        report(&pad, EV_ABS, ABS_RZ, 0);
        expect(EVENT_CONTROL, HIGH(ABS_RZ));
    }
    assert_int_equal(queue.count, 0);
}

TEST(listening_hears_past_a_stuck_control)
{
    const microseconds later = (microseconds)2 * MICROSECONDS_PER_SECOND;
    struct pad pad = plug_wired(encoder, device_id(1, 1), (struct wiring_plan){.listening = true});
    report(&pad, EV_ABS, ABS_Z, 255);
    pad_feed(&pad, (struct raw_event){EV_KEY, BTN_TOP, KEY_PRESSED, later}, &queue);
    pad_feed(&pad, (struct raw_event){EV_KEY, BTN_TOP, KEY_RELEASED, later}, &queue);
    expect(EVENT_CONTROL, BTN_TOP);
    assert_int_equal(queue.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(chatter_moves_nobody, unplug_all),
        cmocka_unit_test_teardown(a_button_is_down_while_anything_presses_it, unplug_all),
        cmocka_unit_test_teardown(every_kind_of_device_plays_before_it_is_set, unplug_all),
        cmocka_unit_test_teardown(keys_stay_keys_where_the_bindings_were_meant_for_them,
                                  unplug_all),
        cmocka_unit_test_teardown(pads_are_numbered_by_their_first_press, unplug_all),
        cmocka_unit_test_teardown(twins_keep_their_own_wiring_and_a_third_follows_the_first,
                                  unplug_all),
        cmocka_unit_test_teardown(listening_hears_one_control_for_one_push, unplug_all),
        cmocka_unit_test_teardown(listening_hears_past_a_stuck_control, unplug_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
