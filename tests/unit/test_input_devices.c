/* Telling devices apart, and what pads and keyboards turn into. */

#include "backends/evdev/classify.h"
#include "backends/evdev/keyboard.h"
#include "backends/evdev/pad.h"
#include "tests/unit/unit.h"

/* Axes and properties are sets of bits. Keys are a list that ends at 0. */
#define BIT(code) (UINT64_C(1) << (code))
#define POSITION (BIT(ABS_X) | BIT(ABS_Y))
#define MULTITOUCH (BIT(ABS_MT_POSITION_X) | BIT(ABS_MT_POSITION_Y))
#define ARROWS KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT

struct model {
    const char *name, *roles; /* "k" for keyboard, "p" for pad or "t" for touchscreen */
    uint64_t axes;
    unsigned keys[10];
    uint64_t properties;
    bool is_relative;
    int bus;
};

static struct event_queue queue;

static struct libevdev *build(struct model model)
{
    struct libevdev *device = libevdev_new();
    for (unsigned code = 0; code < ABS_CNT; code++) {
        bool is_hat = code == ABS_HAT0X || code == ABS_HAT0Y;
        struct input_absinfo range = {.minimum = is_hat ? -1 : 0, .maximum = is_hat ? 1 : 255};
        if (model.axes & BIT(code)) {
            libevdev_enable_event_code(device, EV_ABS, code, &range);
        }
        if (model.properties & BIT(code)) {
            libevdev_enable_property(device, code);
        }
    }
    for (const unsigned *key = model.keys; *key != 0; key++) {
        libevdev_enable_event_code(device, EV_KEY, *key, NULL);
    }
    if (model.is_relative) {
        libevdev_enable_event_code(device, EV_REL, REL_X, NULL);
    }
    libevdev_set_id_bustype(device, model.bus);
    return device;
}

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

static void expect(enum event_kind kind, int code)
{
    struct event event;
    assert_true(event_queue_pop(&queue, NEVER, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.code, code);
}

static struct pad plug_pad(void)
{
    struct pad pad;
    struct libevdev *device = build((struct model){.axes = POSITION | BIT(ABS_Z) | BIT(ABS_HAT0X)});
    pad_init(&pad, device, 0);
    libevdev_free(device);
    queue = (struct event_queue){0};
    return pad;
}

static void report(struct pad *pad, int type, int code, int value)
{
    pad_feed(pad, (struct raw_event){type, code, value, 0}, &queue);
    pad_feed(pad, (struct raw_event){.type = EV_SYN, .code = SYN_REPORT}, &queue);
}

TEST(chatter_moves_nobody)
{
    struct pad pad = plug_pad();
    for (int value = 0; value <= 255; value++) {
        report(&pad, EV_ABS, ABS_Z, value);
        report(&pad, EV_ABS, ABS_X, 100 + value % 55);
    }
    assert_int_equal(queue.count, 0);

    for (int i = 0; i < 20; i++) {
        report(&pad, EV_ABS, ABS_X, 180 + i % 2 * 10);
    }
    expect(EVENT_PAD_DOWN, BUTTON_RIGHT);
    assert_int_equal(queue.count, 0);
}

TEST(a_button_is_down_while_anything_presses_it)
{
    struct pad pad = plug_pad();
    report(&pad, EV_ABS, ABS_X, 0);
    report(&pad, EV_ABS, ABS_HAT0X, -1);
    report(&pad, EV_KEY, BTN_DPAD_LEFT, 1);
    report(&pad, EV_ABS, ABS_X, 127);
    report(&pad, EV_ABS, ABS_HAT0X, 0);
    expect(EVENT_PAD_DOWN, BUTTON_LEFT);
    assert_int_equal(queue.count, 0);
    pad_release_all(&pad, 0, &queue);
    expect(EVENT_PAD_UP, BUTTON_LEFT);
}

TEST(pads_and_encoders_have_all_three_buttons)
{
    static const int wirings[][3] = {{BTN_SOUTH, BTN_EAST, BTN_START},
                                     {BTN_TRIGGER, BTN_THUMB, BTN_BASE4}};
    for (int i = 0; i < COUNT_OF(wirings); i++) {
        struct pad pad = plug_pad();
        for (int button = 0; button < 3; button++) {
            report(&pad, EV_KEY, wirings[i][button], 1);
            expect(EVENT_PAD_DOWN, BUTTON_ACTION + button);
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
        {KEY_W, 'w'},     {KEY_G, 'g'},         {KEY_2, '2'},        {KEY_DOT, '.'},
        {KEY_SLASH, '/'}, {KEY_ENTER, '\n'},    {KEY_KPENTER, '\n'}, {KEY_TAB, '\t'},
        {KEY_KP0, '0'},   {KEY_UP, KEYCODE_UP}, {KEY_ESC, 27},       {KEY_BACKSPACE, '\b'},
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
    expect(EVENT_INTERRUPT, 0);
    expect(EVENT_SUSPEND, 0);
    assert_int_equal(queue.count, 0);
    assert_int_equal(kiosk.wanted_vt, 0);
    assert_int_equal(desk.wanted_vt, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(devices_are_judged_by_what_they_can_report),
        cmocka_unit_test(chatter_moves_nobody),
        cmocka_unit_test(a_button_is_down_while_anything_presses_it),
        cmocka_unit_test(pads_and_encoders_have_all_three_buttons),
        cmocka_unit_test(keys_are_named_by_place_and_never_repeat),
        cmocka_unit_test(chords_work_only_where_they_are_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
