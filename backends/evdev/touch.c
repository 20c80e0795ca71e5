#include "backends/evdev/touch.h"

bool touch_init(struct touch *touch, struct touch_layout layout,
                const struct touch_mapping *mapping, int first_id)
{
    *touch = (struct touch){.layout = layout, .mapping = mapping, .first_id = first_id};
    touch->single.by_pressure = layout.by_pressure;
    return layout.protocol != TOUCH_ANONYMOUS || anonymous_touch_init(&touch->anonymous);
}

void touch_free(struct touch *touch)
{
    anonymous_touch_free(&touch->anonymous);
}

static fix apply_row(const fix row[3], struct vec at)
{
    int64_t value = ((int64_t)row[0] * at.x + (int64_t)row[1] * at.y) / FIX_ONE + row[2];
    return value < 0 ? 0 : (fix)(value > FIX_ONE ? FIX_ONE : value);
}

static struct vec map_to_picture(const struct touch_mapping *mapping, struct vec on_panel)
{
    const fix *terms = mapping->calibration.term;
    struct vec at = {apply_row(terms, on_panel), apply_row(terms + 3, on_panel)};
    for (int turn = 0; turn < mapping->quarter_turns; turn++) {
        at = (struct vec){at.y, FIX_ONE - at.x};
    }
    return at;
}

static void publish_slot(struct touch *touch, int slot, microseconds time,
                         struct event_queue *queue)
{
    struct contact was = touch->published[slot];
    struct contact now = touch->contacts[slot];
    now.at = map_to_picture(touch->mapping, now.at);
    touch->published[slot] = now;

    bool same_finger = was.down && now.down && was.serial == now.serial;
    bool moved = was.at.x != now.at.x || was.at.y != now.at.y;
    struct event event = {.time = time, .id = touch->first_id + slot};
    if (was.down && !same_finger) {
        event.kind = EVENT_TOUCH_UP;
        event.at = was.at;
        event_queue_push(queue, event);
    }
    if (now.down && (moved || !same_finger)) {
        event.kind = same_finger ? EVENT_TOUCH_MOVE : EVENT_TOUCH_DOWN;
        event.at = now.at;
        event_queue_push(queue, event);
    }
}

static void publish(struct touch *touch, microseconds time, struct event_queue *queue)
{
    for (int slot = 0; slot < touch->layout.contacts; slot++) {
        publish_slot(touch, slot, time, queue);
    }
}

static void feed_slotted(struct touch *touch, struct raw_event event)
{
    if (event.type != EV_ABS) {
        return;
    }
    if (event.code == ABS_MT_SLOT) {
        touch->slot = event.value;
    }
    if (touch->slot < 0 || touch->slot >= touch->layout.contacts) {
        return;
    }
    struct contact *contact = &touch->contacts[touch->slot];
    if (event.code == ABS_MT_TRACKING_ID) {
        contact->down = event.value >= 0;
        contact->serial = event.value;
    } else if (event.code == ABS_MT_POSITION_X) {
        contact->at.x = event.value;
    } else if (event.code == ABS_MT_POSITION_Y) {
        contact->at.y = event.value;
    }
}

static void feed_single(struct touch *touch, struct raw_event event, struct event_queue *queue)
{
    touch_settle(touch, event.time, queue);
    if (ends_report(event) && single_touch_ends_unseen(&touch->single, &touch->contacts[0])) {
        single_touch_settle(&touch->single, &touch->contacts[0]);
        publish(touch, event.time, queue);
    }
    single_touch_feed(&touch->single, event, &touch->contacts[0]);
}

/* From here on, positions are fractions of the panel. */
static struct raw_event normalise(const struct touch_layout *layout, struct raw_event event)
{
    if (event.type == EV_ABS && (event.code == ABS_X || event.code == ABS_MT_POSITION_X)) {
        event.value = axis_fraction(layout->x, event.value);
    } else if (event.type == EV_ABS && (event.code == ABS_Y || event.code == ABS_MT_POSITION_Y)) {
        event.value = axis_fraction(layout->y, event.value);
    }
    return event;
}

void touch_feed(struct touch *touch, struct raw_event event, struct event_queue *queue)
{
    event = normalise(&touch->layout, event);
    switch (touch->layout.protocol) {
    case TOUCH_SINGLE:
        feed_single(touch, event, queue);
        break;
    case TOUCH_ANONYMOUS:
        anonymous_touch_feed(&touch->anonymous, event);
        while (anonymous_touch_next(&touch->anonymous, &event)) {
            feed_slotted(touch, event);
        }
        break;
    case TOUCH_SLOTTED:
        feed_slotted(touch, event);
        break;
    }
    if (ends_report(event)) {
        publish(touch, event.time, queue);
    }
}

microseconds touch_deadline(const struct touch *touch)
{
    return touch->single.doubting ? touch->single.deadline : NEVER;
}

void touch_settle(struct touch *touch, microseconds now, struct event_queue *queue)
{
    if (now >= touch_deadline(touch)) {
        single_touch_settle(&touch->single, &touch->contacts[0]);
        publish(touch, now, queue);
    }
}

void touch_lift_all(struct touch *touch, microseconds now, struct event_queue *queue)
{
    for (int slot = 0; slot < touch->layout.contacts; slot++) {
        touch->contacts[slot].down = false;
    }
    publish(touch, now, queue);
}
