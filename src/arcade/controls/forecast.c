#include "arcade/controls/forecast.h"

#include <string.h>

/* Reports this close together were held up on their way, and count as one. */
#define BUNCH ((microseconds)3 * MICROSECONDS_PER_MS)
/* A resting finger's reports wander by less than this. */
#define JITTER FIX(6)
#define FARTHEST_LOOK ((microseconds)28 * MICROSECONDS_PER_MS)
/* A finger that stops dead is overshot by this much. */
#define LONGEST_LEAD FIX(24)
/* The lead grows by at most this share of each step, as gaining on the finger hits harder. */
#define LEAD_GROWTH FIX_RATIO(1, 8)

static bool is_same_way(struct vec a, struct vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y > 0;
}

/* The longest of late, so that uneven reports seldom leave the pointer waiting. */
static microseconds interval_of(const struct sighting *sighting)
{
    int longest = 0;
    for (int i = 0; i < REMEMBERED_GAPS; i++) {
        longest = int_max(longest, sighting->gaps[i]);
    }
    return longest > 0 ? longest : USUAL_INTERVAL;
}

static void note_gap(struct sighting *sighting, microseconds gap)
{
    memmove(sighting->gaps + 1, sighting->gaps, sizeof sighting->gaps - sizeof sighting->gaps[0]);
    sighting->gaps[0] = (int)gap;
}

static fix lead_after(const struct sighting *next, fix step, microseconds gap)
{
    microseconds look = earlier_of(interval_of(next), FARTHEST_LOOK);
    fix wanted = (fix)earlier_of(step * look / gap, LONGEST_LEAD);
    return int_min(wanted, next->lead + fix_mul(step, LEAD_GROWTH));
}

static struct sighting sighting_after(const struct sighting *last, struct vec at, microseconds time)
{
    struct vec step = vec_sub(at, last->at);
    fix length = vec_length(step);
    microseconds gap = time - last->time;
    bool is_timely = gap > 0 && gap <= LONGEST_INTERVAL;
    bool carries_on = last->moving && is_same_way(step, last->heading);

    struct sighting next = *last;
    next.time = time;
    next.moving = carries_on || length >= JITTER;
    if (next.moving) {
        next.at = at;
        next.heading = step;
    }
    /* A slow finger is not in every report, so its long gaps say nothing of the panel. */
    bool may_have_skipped = length < JITTER && gap > interval_of(last) * 7 / 4;
    if (is_timely && last->moving && !may_have_skipped) {
        note_gap(&next, gap);
    }
    next.lead = is_timely && carries_on ? lead_after(&next, length, gap) : 0;
    return next;
}

void forecast_land(struct forecast *forecast, struct vec at, microseconds time)
{
    struct sighting landing = {.at = at, .time = time};
    memcpy(landing.gaps, forecast->latest.gaps, sizeof landing.gaps);
    *forecast = (struct forecast){landing, landing};
}

void forecast_report(struct forecast *forecast, struct vec at, microseconds time)
{
    if (time - forecast->latest.time < BUNCH) {
        time = forecast->latest.time;
    } else {
        forecast->previous = forecast->latest;
    }
    forecast->latest = sighting_after(&forecast->previous, at, time);
}

microseconds forecast_interval(const struct forecast *forecast)
{
    return interval_of(&forecast->latest);
}

struct vec forecast_place(const struct forecast *forecast)
{
    const struct sighting *latest = &forecast->latest;
    return vec_add(latest->at, vec_resize(latest->heading, latest->lead));
}

bool forecast_is_ahead(const struct forecast *forecast, struct vec at)
{
    return is_same_way(vec_sub(at, forecast->latest.at), forecast->latest.heading);
}
