/* The game's speed and smoothness, on simulated displays. */
#include "arcade/pacer.h"
#include "tests/unit/unit.h"

#define MINUTE ((microseconds)60 * MICROSECONDS_PER_SECOND)
#define SETTLING ((microseconds)10 * MICROSECONDS_PER_SECOND)
#define DRAWING 3000

struct minute {
    int ticks;
    int stutters; /* refreshes, once settled, that showed no new tick or skipped one */
};

static struct minute watch_display(int millihertz, microseconds first_vblank)
{
    struct pacer pacer = pacer_start(0);
    struct minute minute = {0};
    microseconds vblank = first_vblank;
    for (int64_t refresh = 1; vblank < MINUTE; refresh++) {
        int fresh = 0;
        microseconds due = 0;
        while (pacer_take(&pacer, vblank - DRAWING, &due)) {
            pacer_note_present(&pacer, due + DRAWING);
            fresh++;
        }
        if (fresh > 0) {
            pacer_note_vblank(&pacer, vblank);
        }
        minute.ticks += fresh;
        minute.stutters += vblank > SETTLING && fresh != 1;
        vblank = first_vblank + refresh * 1000 * MICROSECONDS_PER_SECOND / millihertz;
    }
    return minute;
}

TEST(the_speed_is_the_same_at_any_refresh_rate)
{
    static const int rates[] = {20000, 30000, 50000, 59940, 60000, 75000, 144000, 1500000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_between(watch_display(rates[i], 5000).ticks, 3590, 3610);
    }
}

TEST(every_refresh_shows_one_new_tick_near_sixty_hertz)
{
    for (microseconds phase = 0; phase < 17000; phase += 500) {
        assert_int_equal(watch_display(59940, phase).stutters, 0);
        assert_int_equal(watch_display(60000, phase).stutters, 0);
        assert_int_equal(watch_display(60050, phase).stutters, 0);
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
        cmocka_unit_test(every_refresh_shows_one_new_tick_near_sixty_hertz),
        cmocka_unit_test(ticks_lost_in_a_long_hold_up_are_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
