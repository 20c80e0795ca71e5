/* What a station decides, with a stand-in for its screen and no input device. */

#include "backends/station/station.h"
#include "system/notices.h"
#include "tests/unit/unit.h"

#define NATIVE_WIDTH 800
#define REFUSED_WIDTH 1920

static struct screen monitor;
static bool built_in;
static bool powered;
static struct notices notices;
static struct station station;

static bool find(const struct screen_wish *wish, struct screen_offer *offer,
                 struct screen_refusal *refusal)
{
    if (wish->name != NULL) {
        *refusal = (struct screen_refusal){REFUSAL_ABSENT, {"not there"}};
        return false;
    }
    *offer = (struct screen_offer){.name = "HDMI-A-1", .built_in = built_in};
    offer->size = wish->mode.w > 0 ? wish->mode : (struct size){NATIVE_WIDTH, 480};
    return true;
}

static struct screen *take(const struct screen_offer *offer, struct screen_refusal *refusal)
{
    *refusal = (struct screen_refusal){REFUSAL_MODE, {"too large"}};
    monitor.offer = *offer;
    powered = true;
    return offer->size.w == REFUSED_WIDTH ? NULL : &monitor;
}

static void turn(struct screen *screen, int quarter_turns)
{
    (void)screen, (void)quarter_turns;
}

static bool set_power(struct screen *screen, bool on)
{
    (void)screen;
    powered = on;
    return true;
}

/* Not by station_open, which would take this machine's console and keyboard. */
static void start(struct backend_options options)
{
    static const struct screen_driver driver = {
        .find = find, .take = take, .turn = turn, .set_power = set_power};
    static const struct screen_driver *const drivers[] = {&driver, NULL};
    pixel_canvas_free(&station.canvas);
    notices = (struct notices){0};
    options.kiosk = true;
    options.notices = &notices;
    station = (struct station){.options = options, .drivers = drivers};
    station_redirect(&station, options.display, options.mode);
    station_look(&station, 0);
    assert_non_null(station.screen);
}

TEST(only_a_built_in_panel_is_powered_down_unless_the_owner_says)
{
    static const struct {
        enum power_down policy;
        bool built_in, powered_asleep;
    } cases[] = {
        /* policy, built_in, powered_asleep */
        {POWER_DOWN_BUILT_IN, true, false},
        {POWER_DOWN_BUILT_IN, false, true},
        {POWER_DOWN_ALWAYS, false, false},
        {POWER_DOWN_NEVER, true, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        built_in = cases[i].built_in;
        start((struct backend_options){.power_down = cases[i].policy});
        station_set_asleep(&station, true);
        assert_int_equal(powered, cases[i].powered_asleep);
        station_set_asleep(&station, false);
        assert_true(powered);
    }
}

TEST(a_monitor_that_takes_its_touchscreen_with_it_is_kept_on)
{
    start((struct backend_options){.power_down = POWER_DOWN_ALWAYS});
    station_set_asleep(&station, true);
    station_note_inputs(&station);
    assert_false(powered);

    station.had_touch = true;
    station_note_inputs(&station);
    assert_true(powered);
    station_set_asleep(&station, false);
    station_set_asleep(&station, true);
    assert_true(powered);
}

TEST(a_missing_display_and_a_refused_mode_make_one_line)
{
    start((struct backend_options){.display = "DSI-1", .mode = {REFUSED_WIDTH, 1080}});
    assert_int_equal(station.screen->offer.size.w, NATIVE_WIDTH);
    assert_string_equal(notices.lasting[TROUBLE_DISPLAY].whole.message,
                        "too large; and not there. Using HDMI-A-1 at 800x480 instead");
    assert_int_equal(notices.count, 2); /* the other is about input */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_built_in_panel_is_powered_down_unless_the_owner_says),
        cmocka_unit_test(a_monitor_that_takes_its_touchscreen_with_it_is_kept_on),
        cmocka_unit_test(a_missing_display_and_a_refused_mode_make_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
