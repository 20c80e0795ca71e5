#include "arcade/controls/pointer.h"

#include <string.h>

static struct vec part_way(struct vec from, struct vec to, fix share)
{
    return vec_add(from, vec_scale(vec_sub(to, from), share));
}

static bool has_arrived(const struct pointer *pointer, microseconds time)
{
    return later_of(time - pointer->reported, 0) >= pointer->interval;
}

static struct vec position_at(const struct pointer *pointer, microseconds time)
{
    if (has_arrived(pointer, time)) {
        return pointer->to;
    }
    microseconds elapsed = later_of(time - pointer->reported, 0);
    return part_way(pointer->from, pointer->to, FIX_RATIO(elapsed, pointer->interval));
}

static void set_out(struct pointer *pointer, struct vec to, microseconds time)
{
    pointer->from = position_at(pointer, time);
    pointer->to = to;
    pointer->reported = time;
}

void pointer_land(struct pointer *pointer, int id, struct vec at, microseconds time)
{
    struct forecast forecast = pointer->forecast;
    forecast_land(&forecast, at, time);
    *pointer = (struct pointer){
        .aim = AIM_BEGIN, .id = id, .from = at, .to = at, .reported = time, .forecast = forecast};
}

void pointer_move_mouse(struct pointer *pointer, struct vec at, microseconds time)
{
    microseconds gap = time - pointer->reported;
    forecast_land(&pointer->forecast, at, time);
    set_out(pointer, at, time);
    if (gap > 0 && gap <= LONGEST_INTERVAL) {
        pointer->interval = gap;
    } else if (pointer->interval == 0) {
        pointer->interval = USUAL_INTERVAL;
    }
}

void pointer_move_finger(struct pointer *pointer, struct vec at, microseconds time)
{
    forecast_report(&pointer->forecast, at, time);
    set_out(pointer, forecast_place(&pointer->forecast), pointer->forecast.latest.time);
    pointer->interval = forecast_interval(&pointer->forecast);
}

bool pointer_is_down(const struct pointer *pointer)
{
    return pointer->aim != AIM_NONE && !pointer->lifted;
}

static int ticks_ahead(const struct pointer *pointer)
{
    int ticks = 0;
    while (ticks < MOST_TICKS_AHEAD &&
           forecast_is_ahead(&pointer->forecast, pointer->trail[ticks])) {
        ticks++;
    }
    return ticks;
}

/* A finger that stops sends nothing more. The pointer goes back to it, in two steps if it can. */
static void take_back_guess(struct pointer *pointer, microseconds now)
{
    struct vec seen = pointer->forecast.latest.at;
    int ticks = ticks_ahead(pointer);
    if (ticks == MOST_TICKS_AHEAD) {
        pointer->from = seen;
        pointer->to = seen;
    } else if (ticks == MOST_TICKS_AHEAD - 1 && has_arrived(pointer, now)) {
        pointer->to = part_way(pointer->to, seen, FIX_ONE / 2);
    }
}

enum aim pointer_tick(struct pointer *pointer, microseconds now, struct vec *at)
{
    enum aim aim = pointer->aim;
    take_back_guess(pointer, now);
    *at = position_at(pointer, now);
    memmove(pointer->trail + 1, pointer->trail, sizeof pointer->trail - sizeof pointer->trail[0]);
    pointer->trail[0] = *at;
    if (aim != AIM_NONE) {
        bool is_there = has_arrived(pointer, now) && !forecast_is_ahead(&pointer->forecast, *at);
        pointer->aim = pointer->lifted && is_there ? AIM_NONE : AIM_TRACK;
    }
    return aim;
}
