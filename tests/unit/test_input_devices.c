/* Telling devices apart, and what keyboards turn into. */

#include "backends/evdev/classify.h"
#include "backends/evdev/keyboard.h"
#include "tests/unit/device_models.h"

TEST(devices_are_judged_by_what_they_can_report)
{
    static const struct model models[] = {
        {"screen posing as a mouse", "t", POSITION, .keys = {BTN_LEFT, BTN_RIGHT}},
        {"screen with only pressure", "t", .axes = POSITION | BIT(ABS_PRESSURE)},
        {"screen with no single-touch axes", "t", .axes = MULTITOUCH},
        {"screen that names its tool", "t", MULTITOUCH, .keys = {BTN_TOUCH, BTN_TOOL_FINGER}},
        {"old touchpad", "", POSITION, .keys = {BTN_TOUCH, BTN_TOOL_FINGER, BTN_LEFT}},
        {"tablet", "", POSITION, {BTN_TOUCH}, .properties = BIT(INPUT_PROP_POINTER)},
        {"multitouch mouse", "", MULTITOUCH, {BTN_LEFT}, .is_relative = true},
        {"mouse with many buttons", "", 0, {BTN_LEFT, BTN_TRIGGER}, .is_relative = true},
        {"accelerometer", "", .axes = POSITION},
        {"panel of many knobs", "", .axes = MULTITOUCH | BIT(ABS_MT_SLOT - 1)},
        {"pad with many axes", "p", POSITION | MULTITOUCH, .keys = {BTN_TRIGGER}},
        {"pad with no stick", "p", .keys = {BTN_DPAD_UP, BTN_SOUTH}},
        {"pad on GPIO pins", "p", .keys = {ARROWS, BTN_SOUTH}},
        {"stick wired as keys", "k", .keys = {ARROWS, KEY_SPACE, KEY_VOLUMEUP}},
        {"board with only modifiers", "k", .keys = {ARROWS, KEY_LEFTCTRL}},
        {"HDMI port", "", .keys = {ARROWS, KEY_ENTER}, .bus = BUS_CEC},
        {"remote control", "", .keys = {ARROWS, KEY_ENTER, KEY_OK}},
        {"power button", "", .keys = {KEY_POWER}},
    };
    for (int i = 0; i < COUNT_OF(models); i++) {
        struct libevdev *device = build(models[i]);
        struct roles roles = classify(device);
        libevdev_free(device);
        char wanted = models[i].roles[0];
        if (roles.keyboard != (wanted == 'k') || roles.pad != (wanted == 'p') ||
            roles.touchscreen != (wanted == 't')) {
            fail_msg("misjudged: %s", models[i].name);
        }
    }
}

TEST(only_a_keyboards_power_key_is_disabled)
{
    static const struct model models[] = {
        {"keyboard's", "disabled", .keys = {KEY_POWER, KEY_SLEEP, KEY_WAKEUP}, .bus = BUS_USB},
        {"wireless keyboard's", "disabled", .keys = {KEY_POWER, KEY_MUTE}, .bus = BUS_BLUETOOTH},
        {"on a GPIO pin", "", .keys = {KEY_POWER}, .bus = BUS_HOST},
        {"on the machine", "", .keys = {KEY_POWER, KEY_WAKEUP}, .bus = BUS_HOST},
        {"a USB button", "", .keys = {KEY_POWER}, .bus = BUS_USB},
        {"I-PAC's", "", .keys = {KEY_POWER, KEY_SLEEP}, .bus = BUS_USB, .vendor = ULTIMARC},
    };
    for (int i = 0; i < COUNT_OF(models); i++) {
        struct libevdev *device = build(models[i]);
        struct roles roles = classify(device);
        libevdev_free(device);
        if (roles_any(roles) || roles.power_keys != (models[i].roles[0] == 'd')) {
            fail_msg("misjudged: %s", models[i].name);
        }
    }
}

static void key(struct keyboard *keyboard, int code, int value)
{
    keyboard_feed(keyboard, (struct raw_event){EV_KEY, code, value, 0}, &queue);
}

TEST(keys_are_named_by_place_and_never_repeat)
{
    static const int names[][2] = {
        {KEY_W, 'w'},
        {KEY_G, 'g'},
        {KEY_2, '2'},
        {KEY_DOT, '.'},
        {KEY_SLASH, '/'},
        {KEY_ENTER, '\n'},
        {KEY_KPENTER, '\n'},
        {KEY_TAB, '\t'},
        {KEY_KP0, '0'},
        {KEY_UP, KEYCODE_UP},
        {KEY_ESC, 27},
        {KEY_BACKSPACE, '\b'},
        {KEY_LEFTCTRL, KEYCODE_CTRL},
        {KEY_RIGHTSHIFT, KEYCODE_RIGHT_SHIFT},
        {KEY_F12, KEYCODE_F12},
    };
    struct keyboard keyboard = {0};
    queue = (struct event_queue){0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        for (int value = 0; value <= 2; value++) {
            key(&keyboard, names[i][0], value);
        }
        keyboard_release_all(&keyboard, 0, &queue);
        expect(EVENT_KEY_DOWN, names[i][1]);
        expect(EVENT_KEY_UP, names[i][1]);
    }
    assert_int_equal(queue.count, 0);
}

TEST(chords_work_only_where_they_are_obeyed)
{
    static const int presses[] = {KEY_RIGHTCTRL, KEY_C, KEY_Z, KEY_LEFTALT, KEY_F12};
    struct keyboard kiosk = {.obeys_chords = false};
    struct keyboard desk = {.obeys_chords = true};
    queue = (struct event_queue){0};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        key(&kiosk, presses[i], 1);
        key(&desk, presses[i], 1);
    }
    expect(EVENT_KEY_DOWN, KEYCODE_RIGHT_CTRL);
    expect(EVENT_KEY_DOWN, KEYCODE_RIGHT_CTRL);
    expect(EVENT_INTERRUPT, 0);
    expect(EVENT_SUSPEND, 0);
    expect(EVENT_KEY_DOWN, KEYCODE_ALT);
    expect(EVENT_KEY_DOWN, KEYCODE_ALT);
    assert_int_equal(queue.count, 0);
    assert_int_equal(kiosk.wanted_vt, 0);
    assert_int_equal(desk.wanted_vt, 12);
}

TEST(a_board_has_no_chords)
{
    struct keyboard board = {.is_board = true, .obeys_chords = true};
    queue = (struct event_queue){0};
    key(&board, KEY_LEFTCTRL, 1);
    key(&board, KEY_Z, 1);
    expect(EVENT_KEY_DOWN, KEYCODE_CTRL);
    expect(EVENT_KEY_DOWN, 'z');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(devices_are_judged_by_what_they_can_report),
        cmocka_unit_test(only_a_keyboards_power_key_is_disabled),
        cmocka_unit_test(keys_are_named_by_place_and_never_repeat),
        cmocka_unit_test(chords_work_only_where_they_are_obeyed),
        cmocka_unit_test(a_board_has_no_chords),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
