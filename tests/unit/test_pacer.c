/* The game's speed, smoothness and delay, on simulated displays. */
#include <assert.h>

#include "tests/unit/display_model.h"
#include "tests/unit/unit.h"

#define SECOND ((microseconds)MICROSECONDS_PER_SECOND)
#define MINUTE (60 * SECOND)
#define TICK (SECOND / TICKS_PER_SECOND)

struct viewing {
    int ticks, frames;
    int repeats, skips;     /* refreshes that showed no new tick, and ticks that were never shown */
    int longest_wait;       /* in refreshes, for a frame */
    microseconds mean_wait; /* from a tick to its flip */
};

static struct display_model display_at(int millihertz, microseconds first_blank)
{
    return (struct display_model){.millihertz = millihertz,
                                  .first_blank = first_blank,
                                  .cost = 3000,
                                  .cost_spread = 1500,
                                  .pacer = pacer_start(0),
                                  .rng = rng_seeded((uint32_t)first_blank)};
}

static struct viewing watch(struct display_model *model, microseconds duration)
{
    struct viewing viewing = {0};
    for (microseconds end = model->now + duration; model->now < end; viewing.frames++) {
        struct shown_frame frame = show_frame(model);
        viewing.ticks += frame.ticks;
        viewing.repeats += frame.refreshes - 1;
        viewing.skips += frame.ticks - 1;
        viewing.longest_wait = int_max(viewing.longest_wait, frame.refreshes);
        viewing.mean_wait += frame.flip - frame.due[frame.ticks - 1];
    }
    assert(viewing.frames > 0);
    viewing.mean_wait /= viewing.frames;
    return viewing;
}

static struct display_model settled_at(int millihertz, microseconds first_blank)
{
    struct display_model model = display_at(millihertz, first_blank);
    watch(&model, 2 * SECOND);
    return model;
}

TEST(the_speed_is_the_same_at_any_refresh_rate)
{
    static const int rates[] = {20000, 30000, 50000, 59500,  59940,
                                60000, 61000, 75000, 144000, 1500000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        struct display_model model = display_at(rates[i], 5000);
        assert_between(watch(&model, MINUTE).ticks, 3590, 3610);
    }
}

TEST(near_sixty_hertz_every_refresh_shows_one_tick_that_was_run_just_before_it)
{
    static const int rates[] = {59940, 60000, 60050};
    for (microseconds phase = 0; phase < TICK; phase += 500) {
        for (int i = 0; i < COUNT_OF(rates); i++) {
            struct display_model model = settled_at(rates[i], phase);
            struct viewing viewing = watch(&model, MINUTE);
            assert_int_equal(viewing.repeats + viewing.skips, 0);
            assert_between(viewing.mean_wait, 4500, 5500);
        }
    }
}

TEST(at_fifty_hertz_no_picture_is_repeated_and_at_seventy_five_no_tick_is_skipped)
{
    for (microseconds phase = 0; phase < TICK; phase += 500) {
        struct display_model slow = settled_at(50000, phase);
        struct viewing viewing = watch(&slow, MINUTE);
        assert_int_equal(viewing.repeats, 0);
        assert_between(viewing.mean_wait, 0, 5500 + TICK / 2 + 2000);

        struct display_model fast = settled_at(75000, phase);
        viewing = watch(&fast, MINUTE);
        assert_int_equal(viewing.skips, 0);
        assert_int_equal(viewing.longest_wait, 2);
    }
}

TEST(dearer_frames_miss_one_flip_and_cheaper_ones_win_the_time_back)
{
    struct display_model model = settled_at(60000, 5000);
    model.cost = 10000;
    model.cost_spread = 0;
    assert_int_equal(watch(&model, MINUTE).repeats, 1);
    model.cost = 1000;
    assert_int_equal(watch(&model, 5 * SECOND).repeats, 0);
    assert_between(watch(&model, SECOND).mean_wait, 1000, 2000);
}

TEST(a_dear_frame_every_second_is_allowed_for)
{
    struct display_model model = settled_at(60000, 5000);
    int repeats = 0;
    for (int frame = 0; frame < SECONDS(60); frame++) {
        model.cost = frame % SECONDS(1) == 0 ? 9000 : 2000;
        model.cost_spread = 0;
        repeats += show_frame(&model).refreshes - 1;
    }
    assert_int_equal(repeats, 1);
}

TEST(it_backs_off_for_a_display_that_needs_notice)
{
    for (microseconds notice = 500; notice <= 6000; notice += 500) {
        struct display_model model = settled_at(60000, 5000);
        model.notice = notice;
        assert_between(watch(&model, MINUTE).repeats, 0, 18);
        struct viewing viewing = watch(&model, 10 * MINUTE);
        assert_between(viewing.repeats, 0, 36);
        assert_between(viewing.mean_wait, notice, notice + 5500);
    }
}

TEST(frames_that_take_most_of_a_refresh_or_more_are_shown_as_often_as_can_be)
{
    struct display_model model = display_at(60000, 5000);
    model.cost = 14000;
    model.cost_spread = 0;
    watch(&model, 2 * SECOND);
    assert_int_equal(watch(&model, MINUTE).repeats, 0);
    model.cost = 20000;
    struct viewing viewing = watch(&model, MINUTE);
    assert_between(viewing.ticks, 3590, 3610);
    assert_int_equal(viewing.longest_wait, 2);
}

TEST(it_follows_a_change_of_mode)
{
    struct display_model model = settled_at(75000, 5000);
    watch(&model, MINUTE);
    model.millihertz = 60000;
    model.first_blank += model.now - time_of_blank(&model, model.blank);
    watch(&model, 2 * SECOND);
    struct viewing viewing = watch(&model, MINUTE);
    assert_int_equal(viewing.repeats + viewing.skips, 0);
    assert_between(viewing.mean_wait, 4500, 5500);
}

TEST(it_is_back_in_step_within_a_second_of_a_pause)
{
    for (microseconds pause = SECOND; pause < SECOND + TICK; pause += 500) {
        struct display_model model = settled_at(60000, 5000);
        pacer_restart(&model.pacer, model.now + pause);
        show_frame(&model);
        assert_between(watch(&model, SECOND).repeats, 0, 1);
        assert_between(watch(&model, SECOND).mean_wait, 4500, 5500);
    }
}

TEST(without_a_real_blank_ticks_keep_to_the_clock_and_none_waits_for_the_next)
{
    struct display_model model = display_at(60000, 5000);
    model.counts_no_blanks = true;
    int64_t ticks = 0;
    while (model.now < MINUTE) {
        ticks += show_frame(&model).ticks;
        assert_int_equal(pacer_due(&model.pacer), ticks * SECOND / TICKS_PER_SECOND);
        assert_false(pacer_has_time_for_next(&model.pacer));
    }
}

TEST(ticks_lost_in_a_long_hold_up_are_not_made_up)
{
    struct pacer pacer = pacer_start(0);
    microseconds due = 0;
    assert_true(pacer_take(&pacer, MINUTE, &due));
    assert_false(pacer_take(&pacer, MINUTE, &due));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speed_is_the_same_at_any_refresh_rate),
        cmocka_unit_test(near_sixty_hertz_every_refresh_shows_one_tick_that_was_run_just_before_it),
        cmocka_unit_test(
            at_fifty_hertz_no_picture_is_repeated_and_at_seventy_five_no_tick_is_skipped),
        cmocka_unit_test(dearer_frames_miss_one_flip_and_cheaper_ones_win_the_time_back),
        cmocka_unit_test(a_dear_frame_every_second_is_allowed_for),
        cmocka_unit_test(it_backs_off_for_a_display_that_needs_notice),
        cmocka_unit_test(frames_that_take_most_of_a_refresh_or_more_are_shown_as_often_as_can_be),
        cmocka_unit_test(it_follows_a_change_of_mode),
        cmocka_unit_test(it_is_back_in_step_within_a_second_of_a_pause),
        cmocka_unit_test(without_a_real_blank_ticks_keep_to_the_clock_and_none_waits_for_the_next),
        cmocka_unit_test(ticks_lost_in_a_long_hold_up_are_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
