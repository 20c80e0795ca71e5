/* From a touch to the flip that shows it, in simulated time. Prints the figures for latency.py.
 *
 * It is built twice: with today's pacer and finger code, and with FIRST_RELEASE defined, with that
 * release's. */
#include <math.h>
#include <stdio.h>

#include "arcade/controls/pointer.h"
#include "arcade/pacer.h"

#ifdef FIRST_RELEASE
#define pacer_has_time_for_next(pacer) false
#define pacer_note_frame(pacer, began, presented) pacer_note_present(pacer, presented)
#define pacer_note_flip(pacer, time, count) pacer_note_vblank(pacer, time)
#define pointer_move_finger pointer_move
#endif

#include "tests/unit/display_model.h"

#define SECOND ((microseconds)MICROSECONDS_PER_SECOND)
#define SETTLING (10 * SECOND)
#define SWIPES 600
#define FRAME_COST 3000

/* A swipe speeds up and slows down as a hand does, and the panel reports it 60 times a second. */
#define SWIPE_UNITS 400
#define REPORTS 30
#define REPORT_INTERVAL (SECOND / 60)
/* A report is on screen when the mallet has come this near it, which is a third of a pixel. */
#define NEAR_ENOUGH FIX(1)

struct tally {
    microseconds landing_delay, swipe_delay;
    int refreshes, missed;
};

static struct vec place_of(int report)
{
    double done = (1 - cos(M_PI * report / REPORTS)) / 2;
    return (struct vec){(fix)(done * FIX(SWIPE_UNITS)), 0};
}

static void send_report(struct pointer *pointer, int report, microseconds time)
{
    if (report == 0) {
        pointer_land(pointer, 0, place_of(0), time);
    } else {
        pointer_move_finger(pointer, place_of(report), time);
    }
}

static void swipe(struct display_model *model, struct pointer *pointer, struct tally *tally)
{
    microseconds start = model->now + SECOND / 10 + rng_between(&model->rng, 0, REPORT_INTERVAL);
    int sent = 0;
    int shown = 0;
    struct vec mallet = {0, 0};
    while (shown <= REPORTS) {
        struct shown_frame frame = show_frame(model);
        for (int tick = 0; tick < frame.ticks; tick++) {
            for (; sent <= REPORTS && start + sent * REPORT_INTERVAL <= frame.due[tick]; sent++) {
                send_report(pointer, sent, start + sent * REPORT_INTERVAL);
            }
            pointer_tick(pointer, frame.due[tick], &mallet);
        }
        for (; shown < sent && mallet.x >= place_of(shown).x - NEAR_ENOUGH; shown++) {
            microseconds delay = frame.flip - (start + shown * REPORT_INTERVAL);
            *(shown == 0 ? &tally->landing_delay : &tally->swipe_delay) += delay;
        }
        tally->refreshes += frame.refreshes;
        tally->missed += frame.refreshes - 1;
    }
}

static struct tally measure(int cost_spread)
{
    struct display_model model = {.millihertz = 60000,
                                  .cost = FRAME_COST,
                                  .cost_spread = cost_spread,
                                  .pacer = pacer_start(0),
                                  .rng = rng_seeded(1)};
    while (model.now < SETTLING) {
        show_frame(&model);
    }
    struct pointer pointer = {0};
    struct tally tally = {0};
    for (int i = 0; i < SWIPES; i++) {
        swipe(&model, &pointer, &tally);
    }
    return tally;
}

int main(void)
{
    struct tally steady = measure(0);
    struct tally varying = measure(FRAME_COST / 2);
    printf("%f %f %f %f\n", (double)steady.swipe_delay / (SWIPES * REPORTS) / MICROSECONDS_PER_MS,
           (double)varying.swipe_delay / (SWIPES * REPORTS) / MICROSECONDS_PER_MS,
           (double)steady.landing_delay / SWIPES / MICROSECONDS_PER_MS,
           100.0 * varying.missed / varying.refreshes);
    return 0;
}
