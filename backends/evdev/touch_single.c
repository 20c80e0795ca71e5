#include "backends/evdev/touch_single.h"

#define TREMOR FIX_RATIO(1, 100)
#define PLAUSIBLE_STEP FIX_RATIO(1, 8)
/* Longer than the gap between reports on the slowest panel. */
#define DOUBT_TIME (50 * MICROSECONDS_PER_MS)

static bool is_pressed(const struct single_touch *touch)
{
    return touch->touching || touch->clicking;
}

/* The contact trails the samples on a short leash, so a tremor moves nothing. */
static void believe(struct single_touch *touch, struct vec sample, struct contact *contact)
{
    if (contact->down) {
        contact->at.x = int_clamp(contact->at.x, sample.x - TREMOR, sample.x + TREMOR);
        contact->at.y = int_clamp(contact->at.y, sample.y - TREMOR, sample.y + TREMOR);
    } else {
        *contact = (struct contact){.down = true, .at = sample};
    }
    touch->doubting = false;
}

static bool is_plausible(const struct single_touch *touch, const struct contact *contact)
{
    fix from_doubted = vec_distance(touch->sample, touch->doubted);
    if (!contact->down) {
        return touch->doubting && from_doubted < PLAUSIBLE_STEP;
    }
    fix from_contact = vec_distance(touch->sample, contact->at);
    bool swiping_on = touch->doubting && from_doubted < from_contact;
    return from_contact < PLAUSIBLE_STEP || swiping_on;
}

static void end_report(struct single_touch *touch, microseconds time, struct contact *contact)
{
    if (!is_pressed(touch)) {
        contact->down = false;
        touch->doubting = false;
    } else if (is_plausible(touch, contact)) {
        believe(touch, touch->sample, contact);
    } else {
        if (!touch->doubting) {
            touch->deadline = time + DOUBT_TIME;
        }
        touch->doubting = true;
        touch->doubted = touch->sample;
    }
}

void single_touch_feed(struct single_touch *touch, struct raw_event event, struct contact *contact)
{
    bool is_axis = event.type == EV_ABS;
    bool is_key = event.type == EV_KEY;
    bool is_pressure = is_axis && event.code == ABS_PRESSURE && touch->by_pressure;
    if (is_axis && event.code == ABS_X) {
        touch->sample.x = event.value;
    } else if (is_axis && event.code == ABS_Y) {
        touch->sample.y = event.value;
    } else if (is_pressure || (is_key && event.code == BTN_TOUCH)) {
        touch->touching = event.value > 0;
    } else if (is_key && event.code == BTN_LEFT) {
        touch->clicking = event.value > 0;
    } else if (ends_report(event)) {
        end_report(touch, event.time, contact);
    }
}

void single_touch_settle(struct single_touch *touch, struct contact *contact)
{
    believe(touch, touch->doubted, contact);
}

bool single_touch_ends_unseen(const struct single_touch *touch, const struct contact *contact)
{
    return touch->doubting && !contact->down && !is_pressed(touch);
}
