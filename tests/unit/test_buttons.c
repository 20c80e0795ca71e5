/* Setting buttons by pressing them: the whole arcade, with one encoder and nothing else. */
#include "arcade/settings/wiring.h"
#include "kiosk/buttons.h"
#include "tests/unit/arcade_rig.h"
#include "tests/unit/device_models.h"

/* Neither of its sticks is where a guess would look. */
static const struct model odd = {"odd", .axes = POSITION | BIT(ABS_RX) | BIT(ABS_RY),
                                 .first_key = BTN_TRIGGER, .more_keys = 16};
static const char *const first_wiring = "000001 up=axis4+ down=axis4- left=axis3- right=axis3+ "
                                        "action=key297 jump=key296 start=key288";

static struct arcade *arcade;
static struct libevdev *device;
static struct pad_numbers numbers;
static struct pad pad;

static void wire(struct backend *backend, const struct wiring_plan *plan)
{
    pad_unwire(&pad);
    pad_wire(&pad, plan);
    backend->abilities = (struct abilities){.pads = int_max(1, pad.players)};
}

static int open_scene(void **unused)
{
    (void)unused;
    arcade = arcade_on_panel((struct size){240, 320}, settings_default(), "");
    arcade->ui.backend->wire = wire;
    device = build(odd);
    pad_init(&pad, device, device_id(1, 1), &numbers);
    wiring_apply(&arcade->preferences.current, arcade->ui.backend);
    buttons_open(&arcade->ui, &arcade->preferences);
    return 0;
}

static int discard(void **unused)
{
    (void)unused;
    pad_unwire(&pad);
    libevdev_free(device);
    arcade_discard(arcade);
    return 0;
}

static void wait_seconds(int seconds)
{
    for (int i = 0; i < SECONDS(seconds); i++) {
        arcade_tick(arcade, arcade->ui.now + MICROSECONDS_PER_SECOND / TICKS_PER_SECOND);
    }
}

static void push(int control)
{
    work(&pad, control);
    for (struct event event; event_queue_pop(&queue, NEVER, &event);) {
        arcade_event(arcade, &event);
    }
}

static void answer_for_first_player(void)
{
    const int controls[] = {control_of_axis(ABS_RY, true),
                            control_of_axis(ABS_RY, false),
                            control_of_axis(ABS_RX, false),
                            control_of_axis(ABS_RX, true),
                            BTN_BASE4,
                            BTN_BASE3,
                            BTN_TRIGGER};
    wait_seconds(6);
    for (int i = 0; i < COUNT_OF(controls); i++) {
        push(controls[i]);
        push(controls[i]); /* a bounce, or a clash */
    }
}

static void check_kept(const char *first, const char *second)
{
    const struct settings *lasting = &arcade->preferences.lasting;
    assert_true(arcade_is_in(arcade, "menu"));
    assert_string_equal(setting_format(SETTING(wiring[0]), lasting).text, first);
    assert_string_equal(setting_format(SETTING(wiring[1]), lasting).text, second);
}

TEST(one_device_is_set_for_two_players_and_works_at_once)
{
    answer_for_first_player();
    for (int button = 0; button < BUTTON_COUNT; button++) {
        button == BUTTON_JUMP ? wait_seconds(6) : push(BTN_THUMB + button);
    }
    push(BTN_TRIGGER);
    check_kept(first_wiring,
               "000001 up=key289 down=key290 left=key291 right=key292 action=key293 start=key295");
    assert_int_equal(abilities_players(ui_abilities(&arcade->ui)), 2);
    wait_seconds(1);
    push(BTN_THUMB + BUTTON_PAUSE);
    assert_non_null(play_find(&arcade->ui));
    assert_int_equal(arcade->ui.device.pad, 1);
}

TEST(silence_changes_nothing)
{
    wait_seconds(3 * 6);
    check_kept("auto", "auto");
    assert_false(pad.listening);
}

TEST(what_is_not_confirmed_is_undone)
{
    answer_for_first_player();
    wait_seconds(6 + 15 + 1);
    check_kept("auto", "auto");
    push(BTN_BASE4);
    assert_non_null(play_find(&arcade->ui));
}

TEST(a_wiring_with_no_way_down_cannot_be_kept)
{
    wait_seconds(6);
    push(control_of_axis(ABS_Y, true));
    wait_seconds(7 * 6);
    for (int code = BTN_TRIGGER; code <= BTN_DEAD; code++) {
        push(control_of_axis(code % 2, code / 2 % 2));
        push(code);
    }
    assert_true(arcade_is_in(arcade, "buttons"));
    wait_seconds(15);
    check_kept("auto", "auto");
}

TEST(the_defaults_come_back_by_the_new_buttons)
{
    answer_for_first_player();
    wait_seconds(6);
    push(BTN_TRIGGER);
    check_kept(first_wiring, "auto");
    wait_seconds(1);
    buttons_open(&arcade->ui, &arcade->preferences);
    push(control_of_axis(ABS_RX, true));
    push(BTN_BASE4);
    check_kept("auto", "auto");
}

TEST(being_closed_half_way_gives_the_buttons_back)
{
    answer_for_first_player();
    ui_go_home(&arcade->ui);
    push(BTN_BASE4);
    assert_non_null(play_find(&arcade->ui));
}

TEST(the_longest_wiring_fits_a_stored_choice)
{
    struct settings settings = settings_default();
    settings.wiring[0].device = device_id(MODEL_MASK, UNIT_LIMIT - 1);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        settings.wiring[0].control[button] = CONTROL_COUNT - 1 - button;
    }
    struct setting_text text = setting_format(SETTING(wiring[0]), &settings);
    assert_true(strlen(text.text) < SETTING_TEXT);
    assert_true(setting_parse(SETTING(wiring[1]), &settings, text.text));
    assert_memory_equal(&settings.wiring[0], &settings.wiring[1], sizeof(struct wiring));
}

TEST(with_only_a_touchscreen_it_waits_for_a_pad)
{
    const struct scene_type *offer = stack_top(&arcade->ui.stack)->type;
    arcade->ui.backend->abilities = (struct abilities){.contacts = 1};
    wait_seconds(30);
    assert_ptr_equal(stack_top(&arcade->ui.stack)->type, offer);
    arcade->ui.backend->abilities.pads = 1;
    wait_seconds(20);
    assert_ptr_not_equal(stack_top(&arcade->ui.stack)->type, offer);
    assert_true(arcade->notices.is_news);
    assert_string_equal(arcade->notices.latest.brief.text, "");
}

#define IN_SCENE(test) cmocka_unit_test_setup_teardown(test, open_scene, discard)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCENE(one_device_is_set_for_two_players_and_works_at_once),
        IN_SCENE(silence_changes_nothing),
        IN_SCENE(with_only_a_touchscreen_it_waits_for_a_pad),
        IN_SCENE(what_is_not_confirmed_is_undone),
        IN_SCENE(a_wiring_with_no_way_down_cannot_be_kept),
        IN_SCENE(the_defaults_come_back_by_the_new_buttons),
        IN_SCENE(being_closed_half_way_gives_the_buttons_back),
        cmocka_unit_test(the_longest_wiring_fits_a_stored_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
