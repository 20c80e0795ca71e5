/* How closely a mallet follows a simulated finger, on panels quick and slow, even and uneven. */
#include <math.h>

#include "tests/unit/controls_rig.h"

#define START_X 60
#define MOST_TICKS SECONDS(2)
#define PHASES 12

struct panel {
    int rate;
    int unevenness; /* each report comes up to this many microseconds early or late */
    bool paired;    /* every other report is held up until the next */
    int jitter;     /* in units, either way along each axis */
};

/* Along the table's middle. It ends in a dead stop, unless it is eased. */
struct stroke {
    int speed; /* the mean, in units a second */
    int length;
    bool eased; /* it speeds up and slows down as a hand does */
};

struct outcome {
    double finger[MOST_TICKS], mallet[MOST_TICKS]; /* x, at each tick */
    double hit;                                    /* the puck's greatest speed */
};

static const struct panel panels[] = {
    {.rate = 25},
    {.rate = 40},
    {.rate = 60},
    {.rate = 120},
    {.rate = 1000},
    {.rate = 60, .unevenness = 4000},
    {.rate = 30, .unevenness = 4000},
    {.rate = 60, .paired = true},
    {.rate = 120, .paired = true},
};

static double finger_x(struct stroke stroke, microseconds time)
{
    double done = fmin(fmax((double)time / 1e6 * stroke.speed / stroke.length, 0), 1);
    return START_X + stroke.length * (stroke.eased ? (1 - cos(M_PI * done)) / 2 : done);
}

struct reporter {
    struct panel panel;
    struct stroke stroke;
    struct rng rng;
    microseconds start, first, next; /* `first` and `next` count from `start` */
    int count;
    struct vec sent;
};

/* Like a real panel, it sends only changes. */
static void send_sample(struct rig *rig, struct reporter *reporter, microseconds taken,
                        microseconds sent)
{
    fix jitter = FIX(reporter->panel.jitter);
    struct vec at = {(fix)(finger_x(reporter->stroke, taken) * FIX_ONE), FIX(300)};
    at.x += rng_between(&reporter->rng, -jitter, jitter);
    at.y += rng_between(&reporter->rng, -jitter, jitter);
    if (at.x != reporter->sent.x || at.y != reporter->sent.y) {
        send_touch_at(rig, EVENT_TOUCH_MOVE, 1, at, reporter->start + sent);
    }
    reporter->sent = at;
}

static void report_until_now(struct rig *rig, struct reporter *reporter)
{
    const microseconds back_to_back = 100;
    struct panel panel = reporter->panel;
    microseconds interval = MICROSECONDS_PER_SECOND / panel.rate;
    while (reporter->start + reporter->next <= time_of(rig->tick)) {
        if (panel.paired) {
            send_sample(rig, reporter, reporter->next - interval, reporter->next - back_to_back);
        }
        send_sample(rig, reporter, reporter->next, reporter->next);
        reporter->count += panel.paired ? 2 : 1;
        reporter->next = reporter->first + reporter->count * interval +
                         rng_between(&reporter->rng, -panel.unevenness, panel.unevenness);
    }
}

/* The puck waits `run_up` units from the mallet's edge, or out of the way if that is 0. */
static const struct outcome *swipe(struct panel panel, struct stroke stroke, int phase, int run_up)
{
    static struct outcome outcome;
    struct rig rig = rig_of(2);
    rig.hockey.puck[0].at =
        run_up > 0 ? (struct vec){FIX(START_X + run_up) + CONTACT, FIX(300)} : PLACE(700, 100);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, START_X, 300);
    run(&rig, 20);
    microseconds first = (microseconds)(phase + 1) * MICROSECONDS_PER_SECOND / panel.rate / PHASES;
    struct reporter reporter = {.panel = panel,
                                .stroke = stroke,
                                .rng = rng_seeded((uint32_t)phase),
                                .start =
                                    time_of(rig.tick) + phase * 5 % PHASES * time_of(1) / PHASES,
                                .first = first,
                                .next = first,
                                .sent = PLACE(START_X, 300)};
    outcome.hit = 0;
    for (int tick = 0; tick < MOST_TICKS && rig.hockey.puck[0].at.x < FIX(800); tick++) {
        report_until_now(&rig, &reporter);
        outcome.finger[tick] = finger_x(stroke, time_of(rig.tick) - reporter.start);
        run(&rig, 1);
        outcome.mallet[tick] = (double)rig.hockey.mallet[0].at.x / FIX_ONE;
        outcome.hit = fmax(outcome.hit, vec_length(rig.hockey.puck[0].velocity));
    }
    return &outcome;
}

/* How far the mallet is from the finger, in microseconds of its travel: the mean, in the worst
 * phase. A stroke that starts with a jerk is judged by its second half. */
static int lag_of(struct panel panel, struct stroke stroke)
{
    double worst = 0;
    for (int phase = 0; phase < PHASES; phase++) {
        const struct outcome *outcome = swipe(panel, stroke, phase, 0);
        double distance = 0;
        double travel = 0;
        for (int tick = 1; outcome->finger[tick + 1] < START_X + stroke.length; tick++) {
            if (stroke.eased || outcome->finger[tick] > START_X + stroke.length / 2.0) {
                distance += fabs(outcome->finger[tick] - outcome->mallet[tick]);
                travel += (outcome->finger[tick + 1] - outcome->finger[tick - 1]) / 2;
            }
        }
        worst = fmax(worst, distance / travel * (double)time_of(1));
    }
    return (int)worst;
}

static void assert_keeps_within(struct panel panel, int milliseconds, int top_speed)
{
    const int length = 390;
    for (int speed = 300; speed <= top_speed; speed += 150) {
        assert_between(lag_of(panel, (struct stroke){speed, length, false}), 0, milliseconds * MS);
    }
    for (int speed = 300; speed <= top_speed / 2; speed += 150) {
        assert_between(lag_of(panel, (struct stroke){speed, length, true}), 0, milliseconds * MS);
    }
}

/* Any faster, and keeping that close would overshoot a dead stop by more than is allowed. */
TEST(the_mallet_keeps_within_5_ms_at_60_reports_a_second_and_20_ms_at_25)
{
    assert_keeps_within((struct panel){.rate = 60}, 5, 1650);
    assert_keeps_within((struct panel){.rate = 25}, 20, 1050);
    assert_keeps_within((struct panel){.rate = 120}, 5, 2400);
    assert_keeps_within((struct panel){.rate = 1000}, 5, 2400);
}

TEST(it_keeps_as_close_when_reports_are_uneven_or_bunched)
{
    assert_keeps_within((struct panel){.rate = 60, .unevenness = 4000}, 5, 1050);
    assert_keeps_within((struct panel){.rate = 60, .jitter = 1}, 5, 1350);
    assert_keeps_within((struct panel){.rate = 120, .paired = true}, 5, 1650);
    assert_keeps_within((struct panel){.rate = 50, .paired = true}, 20, 1050);
}

TEST(at_any_speed_it_is_less_than_a_report_behind)
{
    for (int speed = 300; speed <= 2400; speed += 300) {
        assert_between(lag_of((struct panel){.rate = 60}, (struct stroke){speed, 390}), 0, 12 * MS);
        assert_between(lag_of((struct panel){.rate = 25}, (struct stroke){speed, 390}), 0, 38 * MS);
    }
}

static void assert_stops(const struct outcome *outcome, double end)
{
    const double rounding = 0.2;
    int ticks_beyond = 0;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        assert_true(outcome->mallet[tick] <= end + 25);
        ticks_beyond += outcome->mallet[tick] > end + rounding;
    }
    assert_between(ticks_beyond, 0, 3);
    assert_true(fabs(outcome->mallet[MOST_TICKS - 1] - end) < rounding);
}

TEST(a_dead_stop_is_overshot_by_at_most_25_units_for_at_most_three_ticks)
{
    for (int i = 0; i < COUNT_OF(panels); i++) {
        for (int speed = 300; speed <= 3000; speed += 270) {
            for (int phase = 0; phase < PHASES; phase++) {
                struct stroke stroke = {speed, 350};
                assert_stops(swipe(panels[i], stroke, phase, 0), START_X + stroke.length);
            }
        }
    }
}

TEST(a_resting_finger_stays_still_however_it_jitters)
{
    for (int i = 0; i < COUNT_OF(panels); i++) {
        struct panel panel = panels[i];
        for (panel.jitter = 0; panel.jitter <= 4; panel.jitter++) {
            const struct outcome *outcome = swipe(panel, (struct stroke){0, 1}, i, 0);
            for (int tick = 0; tick < MOST_TICKS; tick++) {
                assert_true(outcome->mallet[tick] == outcome->mallet[0]);
            }
        }
    }
}

TEST(a_jittery_finger_comes_to_rest_after_a_swipe)
{
    for (int i = 0; i < COUNT_OF(panels); i++) {
        struct panel panel = panels[i];
        panel.jitter = 2;
        for (int phase = 0; phase < PHASES; phase++) {
            const struct outcome *outcome = swipe(panel, (struct stroke){1200, 300}, phase, 0);
            double rest = outcome->mallet[MOST_TICKS - 1];
            assert_true(fabs(rest - START_X - 300) < 3);
            for (int tick = MILLISECONDS(500); tick < MOST_TICKS; tick++) {
                assert_true(outcome->mallet[tick] == rest);
            }
        }
    }
}

TEST(a_creeping_finger_is_not_taken_for_jitter)
{
    const struct outcome *outcome =
        swipe((struct panel){.rate = 60}, (struct stroke){20, 99}, 0, 0);
    for (int tick = MILLISECONDS(500); tick < MOST_TICKS; tick++) {
        assert_true(fabs(outcome->mallet[tick] - outcome->finger[tick]) < 1);
    }
}

static void assert_hits_alike(struct stroke stroke, int run_up)
{
    double smooth = swipe((struct panel){.rate = 120}, stroke, 0, run_up)->hit;
    assert_true(smooth > PER_SECOND(stroke.speed * 8 / 10.0));
    for (int i = 0; i < COUNT_OF(panels); i++) {
        int leeway = panels[i].unevenness > 0 ? 25 : 15;
        for (int phase = 0; phase < PHASES; phase++) {
            double hit = swipe(panels[i], stroke, phase, run_up)->hit;
            assert_between(lround(100 * hit / smooth), 100 - leeway, 100 + leeway);
        }
    }
}

TEST(the_same_swipe_hits_as_hard_at_any_rate)
{
    for (int speed = 300; speed <= 3000; speed += 300) {
        assert_hits_alike((struct stroke){speed, 540}, 220);
        assert_hits_alike((struct stroke){speed / 2, 390, true}, 160);
    }
}

TEST(a_flick_ends_where_the_finger_left_the_glass)
{
    struct rig rig = rig_of(2);
    send_touch(&rig, EVENT_TOUCH_DOWN, 1, 100, 100);
    run(&rig, 20);
    for (int x = 120; x <= 400; x += 20) {
        send_touch(&rig, EVENT_TOUCH_MOVE, 1, x, 100);
        run(&rig, 1);
    }
    send_touch(&rig, EVENT_TOUCH_UP, 1, 400, 100);
    assert_int_equal(run(&rig, 6).player[0].aim, AIM_NONE);
    assert_int_equal(fix_round(rig.hockey.mallet[0].at.x), 400);
}

TEST(the_mouse_is_never_overshot)
{
    struct rig rig = rig_of(1);
    for (int tick = 0; tick < 40; tick++) {
        int x = int_min(100 + 15 * tick, 400);
        send_touch(&rig, EVENT_MOUSE_MOVE, 0, x, 100);
        assert_between(fix_round(run(&rig, 1).player[0].target.x), int_min(x, 85 + 15 * tick), x);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mallet_keeps_within_5_ms_at_60_reports_a_second_and_20_ms_at_25),
        cmocka_unit_test(it_keeps_as_close_when_reports_are_uneven_or_bunched),
        cmocka_unit_test(at_any_speed_it_is_less_than_a_report_behind),
        cmocka_unit_test(a_dead_stop_is_overshot_by_at_most_25_units_for_at_most_three_ticks),
        cmocka_unit_test(a_resting_finger_stays_still_however_it_jitters),
        cmocka_unit_test(a_jittery_finger_comes_to_rest_after_a_swipe),
        cmocka_unit_test(a_creeping_finger_is_not_taken_for_jitter),
        cmocka_unit_test(the_same_swipe_hits_as_hard_at_any_rate),
        cmocka_unit_test(a_flick_ends_where_the_finger_left_the_glass),
        cmocka_unit_test(the_mouse_is_never_overshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
