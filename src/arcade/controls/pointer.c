#include "arcade/controls/pointer.h"

/* Panels send only changes, so a longer gap than this was a rest, not the time between reports. */
#define LONGEST_INTERVAL ((microseconds)55 * MICROSECONDS_PER_MS)
#define USUAL_INTERVAL ((microseconds)25 * MICROSECONDS_PER_MS)

static struct vec position_at(const struct pointer *pointer, microseconds time)
{
    microseconds elapsed = time < pointer->reported ? 0 : time - pointer->reported;
    if (elapsed >= pointer->interval) {
        return pointer->to;
    }
    struct vec journey = vec_sub(pointer->to, pointer->from);
    return vec_add(pointer->from, vec_scale(journey, FIX_RATIO(elapsed, pointer->interval)));
}

void pointer_land(struct pointer *pointer, int id, struct vec at, microseconds time)
{
    *pointer = (struct pointer){.aim = AIM_BEGIN, .id = id, .from = at, .to = at, .reported = time};
}

void pointer_move(struct pointer *pointer, struct vec at, microseconds time)
{
    microseconds gap = time - pointer->reported;
    pointer->from = position_at(pointer, time);
    pointer->to = at;
    pointer->reported = time;
    if (gap > 0 && gap <= LONGEST_INTERVAL) {
        pointer->interval = gap;
    } else if (pointer->interval == 0) {
        pointer->interval = USUAL_INTERVAL;
    }
}

bool pointer_is_down(const struct pointer *pointer)
{
    return pointer->aim != AIM_NONE && !pointer->lifted;
}

enum aim pointer_tick(struct pointer *pointer, microseconds now, struct vec *at)
{
    enum aim aim = pointer->aim;
    *at = position_at(pointer, now);
    if (aim != AIM_NONE) {
        bool arrived = now - pointer->reported >= pointer->interval;
        pointer->aim = pointer->lifted && arrived ? AIM_NONE : AIM_TRACK;
    }
    return aim;
}
