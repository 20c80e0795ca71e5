#include "arcade/ui/taps.h"

#include "arcade/controls/device.h"
#include "arcade/controls/fingers.h"

#define DOUBLE_TAP_TIME ((microseconds)300 * MICROSECONDS_PER_MS)

static bool is_live(const struct tap *tap, const struct scene *scene, microseconds now)
{
    return tap->widget != NO_WIDGET && tap->scene == scene->type && now <= tap->lapses;
}

void taps_begin(struct taps *taps, const struct scene *scene, const struct layout *layout,
                const struct widget *widget, const struct event *landing)
{
    struct tap *oldest = taps->tap;
    for (struct tap *tap = taps->tap; tap < taps->tap + MAX_TAPS; tap++) {
        oldest = tap->lapses < oldest->lapses ? tap : oldest;
    }
    /* A finger rolls a little as it lifts. */
    int roll = viewport_finger(&layout->view) / 3;
    *oldest = (struct tap){.finger = landing->id,
                           .widget = widget->id,
                           .scene = scene->type,
                           .box = rect_inset(layout_stage_box(layout, widget->grid), -roll, -roll),
                           .lapses = landing->time + LONGEST_TAP};
}

static bool ends(const struct tap *tap, const struct viewport *view, const struct event *event)
{
    switch (event->kind) {
    case EVENT_TOUCH_MOVE:
        return event->id == tap->finger && !rect_contains(tap->box, stage_point(view, event->at));
    case EVENT_TOUCH_UP:
        return event->id == tap->finger;
    default:
        return event->kind == EVENT_HIDDEN;
    }
}

int taps_event(struct taps *taps, const struct scene *scene, const struct viewport *view,
               const struct event *event)
{
    int pressed = NO_WIDGET;
    for (struct tap *tap = taps->tap; tap < taps->tap + MAX_TAPS; tap++) {
        if (tap->widget != NO_WIDGET && ends(tap, view, event)) {
            bool counts = event->kind == EVENT_TOUCH_UP && is_live(tap, scene, event->time);
            pressed = counts ? tap->widget : pressed;
            *tap = (struct tap){.widget = NO_WIDGET};
        }
    }
    return pressed;
}

void taps_note_press(struct taps *taps, const struct scene *scene, const struct viewport *view,
                     int widget, struct vec at, microseconds time)
{
    int finger = viewport_finger(view);
    taps->last_press = (struct tap){.widget = widget,
                                    .scene = scene->type,
                                    .box = rect_around(stage_point(view, at), finger, finger),
                                    .lapses = time + DOUBLE_TAP_TIME};
}

bool taps_is_stray(const struct taps *taps, const struct scene *scene, const struct layout *layout,
                   const struct event *event)
{
    const struct tap *first = &taps->last_press;
    bool is_second = event->time < first->lapses &&
                     rect_contains(first->box, stage_point(&layout->view, event->at));
    return is_second && (first->scene != scene->type || layout_find(layout, first->widget) == NULL);
}

int taps_pending(const struct taps *taps, const struct scene *scene, microseconds now)
{
    for (const struct tap *tap = taps->tap; tap < taps->tap + MAX_TAPS; tap++) {
        if (is_live(tap, scene, now)) {
            return tap->widget;
        }
    }
    return NO_WIDGET;
}
