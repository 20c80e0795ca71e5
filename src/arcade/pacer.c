#include "arcade/pacer.h"

#define TICK (MICROSECONDS_PER_SECOND / TICKS_PER_SECOND)
#define LONGEST_LAG (MICROSECONDS_PER_SECOND / 4)
/* A tick this long after a vblank has most of a refresh in which to be drawn. */
#define AFTER_VBLANK 2000
/* A quarter of a percent of a tick: enough to follow 59.94 Hz, and too little to feel. */
#define STRONGEST_NUDGE 40
/* A flip that completes sooner than this did not wait for any real vblank. */
#define INSTANT_FLIP 1000

struct pacer pacer_start(microseconds now)
{
    return (struct pacer){.epoch = now};
}

microseconds pacer_due(const struct pacer *pacer)
{
    return pacer->epoch + pacer->ticks * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
}

bool pacer_take(struct pacer *pacer, microseconds now, microseconds *due)
{
    if (now - pacer_due(pacer) > LONGEST_LAG) {
        *pacer = pacer_start(now);
    }
    *due = pacer_due(pacer);
    if (*due > now) {
        return false;
    }
    pacer->ticks++;
    return true;
}

void pacer_note_present(struct pacer *pacer, microseconds time)
{
    pacer->presented = time;
}

void pacer_note_vblank(struct pacer *pacer, microseconds time)
{
    if (time - pacer->presented < INSTANT_FLIP) {
        return;
    }
    int offset = (int)((time + AFTER_VBLANK - pacer_due(pacer)) % TICK);
    int early = int_wrap(offset + TICK / 2, TICK) - TICK / 2;
    pacer->epoch += int_clamp(early, -STRONGEST_NUDGE, STRONGEST_NUDGE);
}
