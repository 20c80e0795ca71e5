#include "arcade/controls/steering.h"

/* Keyboards repeat at least ten times a second, and people tap at most eight. */
#define SLOWEST_REPEAT ((microseconds)110 * MICROSECONDS_PER_MS)
#define REPEAT_TICKS MILLISECONDS(115)
/* How long a held key is presumed to stay down once its repeats can no longer be heard. */
#define PRESUMED_HOLD_TICKS MILLISECONDS(600)

static bool is_across(enum button button)
{
    return button == BUTTON_LEFT || button == BUTTON_RIGHT;
}

static struct steering_axis *axis_of(struct steering *steering, enum button button)
{
    return is_across(button) ? &steering->across : &steering->down;
}

static int way_of(enum button button)
{
    return button == BUTTON_RIGHT || button == BUTTON_DOWN ? 1 : -1;
}

void steering_hold(struct steering *steering, struct binding binding, bool held)
{
    struct steering_axis *axis = axis_of(steering, binding.button);
    int way = way_of(binding.button);
    uint32_t bit = 1U << binding.source;
    if (held) {
        axis->held[way > 0] |= bit;
        axis->latest = way;
        axis->glide = 1; /* even a press shorter than a tick moves */
    } else {
        axis->held[way > 0] &= ~bit;
    }
}

void steering_type(struct steering *steering, enum button button, microseconds time,
                   struct point tap_ticks)
{
    struct steering_axis *axis = axis_of(steering, button);
    int tap = is_across(button) ? tap_ticks.x : tap_ticks.y;
    bool continues = axis->glide > 0 && axis->latest == way_of(button);
    /* Two presses that arrive together were bunched up on the way; they are not a repeat. */
    bool bunched = continues && axis->glided == 0;
    axis->repeating = continues && !bunched && time - axis->typed_at <= SLOWEST_REPEAT;
    if (bunched) {
        axis->glide = int_max(tap, int_min(2 * tap, PRESUMED_HOLD_TICKS));
    } else {
        axis->glide = axis->repeating ? REPEAT_TICKS : tap;
    }
    axis->glided = continues ? axis->glided : 0;
    axis->latest = way_of(button);
    axis->typed_at = time;
}

static void presume_held(struct steering_axis *axis)
{
    if (axis->repeating && axis->glide > 0) {
        axis->glide = PRESUMED_HOLD_TICKS;
    }
    axis->repeating = false;
}

void steering_lose_repeats(struct steering *steering)
{
    presume_held(&steering->across);
    presume_held(&steering->down);
}

void steering_halt(struct steering *steering)
{
    steering->across.glide = 0;
    steering->down.glide = 0;
}

static int axis_tick(struct steering_axis *axis)
{
    if (axis->glide > 0) {
        axis->glide--;
        axis->glided++;
        return axis->latest;
    }
    bool low = axis->held[0] != 0;
    bool high = axis->held[1] != 0;
    return low && high ? axis->latest : high - low;
}

struct point steering_tick(struct steering *steering)
{
    int x = axis_tick(&steering->across);
    return (struct point){x, axis_tick(&steering->down)};
}
