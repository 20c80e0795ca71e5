#include "arcade/pacer.h"

#include <stdlib.h>

#define TICK (MICROSECONDS_PER_SECOND / TICKS_PER_SECOND)
#define LONGEST_LAG (MICROSECONDS_PER_SECOND / 4)
/* A quarter of a percent of a tick: enough to follow 59.94 Hz, and too little to feel. */
#define NEARLY_A_TICK 42
#define BATCH_FRAMES SECONDS(2)
/* Allowed for a frame beyond what any recent one has needed. */
#define MARGIN 800
/* A tick any sooner after a blank might find the last flip still pending. */
#define AFTER_BLANK 2000
/* Ticks go earlier at once, but later by only this much a frame. */
#define LONGEST_DELAY 250
/* In each batch, in case the display was only held up once. */
#define NOTICE_FORGOTTEN 30

struct pacer pacer_start(microseconds now)
{
    return (struct pacer){.epoch = now};
}

void pacer_restart(struct pacer *pacer, microseconds now)
{
    pacer->epoch = now;
    pacer->ticks = 0;
}

microseconds pacer_due(const struct pacer *pacer)
{
    return pacer->epoch + pacer->ticks * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
}

bool pacer_take(struct pacer *pacer, microseconds now, microseconds *due)
{
    if (now - pacer_due(pacer) > LONGEST_LAG) {
        pacer_restart(pacer, now);
    }
    *due = pacer_due(pacer);
    if (*due > now) {
        return false;
    }
    pacer->ticks++;
    return true;
}

/* From a tick falling due to the first blank that it can be expected to reach. */
static microseconds time_needed(const struct pacer *pacer)
{
    return later_of(pacer->worst_cost[0], pacer->worst_cost[1]) + pacer->notice;
}

bool pacer_has_time_for_next(const struct pacer *pacer)
{
    microseconds period = refresh_period(&pacer->refresh);
    microseconds ready = pacer_due(pacer) + time_needed(pacer) + MARGIN / 2;
    return period > 0 && ready <= pacer->refresh.blank + period;
}

void pacer_note_frame(struct pacer *pacer, microseconds began, microseconds presented)
{
    if (++pacer->frames > BATCH_FRAMES) {
        pacer->frames = 1;
        pacer->worst_cost[1] = pacer->worst_cost[0];
        pacer->worst_cost[0] = 0;
        pacer->notice = later_of(pacer->notice - NOTICE_FORGOTTEN, 0);
    }
    pacer->worst_cost[0] = later_of(pacer->worst_cost[0], presented - began);
    pacer->presented = presented;
}

/* A frame that was handed over before a blank, and yet missed it, shows that the display needs
 * more notice than that. */
static void learn_notice(struct pacer *pacer, microseconds period)
{
    microseconds in_vain = pacer->refresh.blank - period - pacer->presented;
    if (in_vain > pacer->notice) {
        pacer->notice = earlier_of(earlier_of(in_vain, pacer->notice + MARGIN), period / 2);
    }
}

static void move_ticks_before_blanks(struct pacer *pacer, microseconds period)
{
    microseconds wanted = earlier_of(time_needed(pacer) + MARGIN, period - AFTER_BLANK);
    int left = int_wrap((int)((pacer->refresh.blank - pacer_due(pacer)) % period), (int)period);
    pacer->epoch += earlier_of(left - wanted, LONGEST_DELAY);
}

void pacer_note_flip(struct pacer *pacer, microseconds time, unsigned count)
{
    refresh_note_flip(&pacer->refresh, time, count);
    microseconds period = refresh_period(&pacer->refresh);
    if (period > 0) {
        learn_notice(pacer, period);
    }
    if (llabs(period - TICK) <= NEARLY_A_TICK) {
        move_ticks_before_blanks(pacer, period);
    }
}
