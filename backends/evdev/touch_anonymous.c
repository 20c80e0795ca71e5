#include "backends/evdev/touch_anonymous.h"

#include <mtdev-plumbing.h>
#include <stddef.h>

/* mtdev adds up squared distances in an int, so it is given coarser positions. */
#define COARSENESS 16

bool anonymous_touch_init(struct anonymous_touch *touch)
{
    *touch = (struct anonymous_touch){.matcher = mtdev_new()};
    if (touch->matcher == NULL || mtdev_init(touch->matcher) != 0) {
        anonymous_touch_free(touch);
        return false;
    }
    mtdev_set_mt_event(touch->matcher, ABS_MT_POSITION_X, true);
    mtdev_set_mt_event(touch->matcher, ABS_MT_POSITION_Y, true);
    return true;
}

void anonymous_touch_free(struct anonymous_touch *touch)
{
    if (touch->matcher != NULL) {
        mtdev_close_delete(touch->matcher);
        touch->matcher = NULL;
    }
}

static void put(struct anonymous_touch *touch, uint16_t type, uint16_t code, int value)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    mtdev_put_event(touch->matcher, &event);
}

static void end_contact(struct anonymous_report *report)
{
    if (report->has_x && report->has_y && !report->lifted && report->count < ANONYMOUS_CONTACTS) {
        report->contacts[report->count++] = report->at;
    }
    report->has_x = report->has_y = report->lifted = false;
}

static void end_report(struct anonymous_touch *touch)
{
    struct anonymous_report *report = &touch->report;
    end_contact(report);
    int count = report->all_lifted ? 0 : report->count;
    if (count > 0 || report->lists_contacts || report->all_lifted) {
        for (int i = 0; i < count; i++) {
            put(touch, EV_ABS, ABS_MT_POSITION_X, report->contacts[i].x / COARSENESS);
            put(touch, EV_ABS, ABS_MT_POSITION_Y, report->contacts[i].y / COARSENESS);
            put(touch, EV_SYN, SYN_MT_REPORT, 0);
        }
        if (count == 0) {
            put(touch, EV_SYN, SYN_MT_REPORT, 0);
        }
        put(touch, EV_SYN, SYN_REPORT, 0);
    }
    *report = (struct anonymous_report){0};
}

static void feed_axis(struct anonymous_touch *touch, int code, int value)
{
    struct anonymous_report *report = &touch->report;
    if (code == ABS_MT_POSITION_X) {
        report->at.x = value;
        report->has_x = true;
    } else if (code == ABS_MT_POSITION_Y) {
        report->at.y = value;
        report->has_y = true;
    } else if (code == ABS_MT_TOUCH_MAJOR || code == ABS_MT_PRESSURE) {
        bool *is_measured = code == ABS_MT_PRESSURE ? &touch->has_pressure : &touch->has_size;
        report->lifted |= *is_measured && value == 0;
        *is_measured |= value > 0;
    }
}

void anonymous_touch_feed(struct anonymous_touch *touch, struct raw_event event)
{
    if (event.type == EV_ABS) {
        feed_axis(touch, event.code, event.value);
    } else if (event.type == EV_KEY && event.code == BTN_TOUCH) {
        touch->report.all_lifted = event.value == 0;
    } else if (event.type == EV_SYN && event.code == SYN_MT_REPORT) {
        end_contact(&touch->report);
        touch->report.lists_contacts = true;
    } else if (event.type == EV_SYN && event.code == SYN_DROPPED) {
        /* The kernel keeps no contacts to catch up from. Any still down are in the next report. */
        touch->report = (struct anonymous_report){.all_lifted = true};
        end_report(touch);
    } else if (ends_report(event)) {
        end_report(touch);
    }
}

bool anonymous_touch_next(struct anonymous_touch *touch, struct raw_event *event)
{
    if (mtdev_empty(touch->matcher)) {
        return false;
    }
    struct input_event next;
    mtdev_get_event(touch->matcher, &next);
    bool is_position = next.code == ABS_MT_POSITION_X || next.code == ABS_MT_POSITION_Y;
    event->type = next.type;
    event->code = next.code;
    event->value = is_position ? next.value * COARSENESS : next.value;
    return true;
}
