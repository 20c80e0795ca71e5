/* Turns the reports of any touchscreen into fingers that land, move and lift on the upright
 * picture. Each of the kernel's three protocols fills the same slots, and at the end of a report
 * whatever changed in them is published. It opens no device, so tests can feed it anything. */
#ifndef TTYCADE_EVDEV_TOUCH_H
#define TTYCADE_EVDEV_TOUCH_H

#include "backends/evdev/touch_anonymous.h"
#include "backends/evdev/touch_single.h"
#include "core/backend.h"

#define TOUCH_SLOTS 64
/* In one report every finger can be replaced by another. */
#define TOUCH_MOST_EVENTS (2 * TOUCH_SLOTS)

enum touch_protocol {
    TOUCH_SINGLE,    /* one contact, often on a resistive panel */
    TOUCH_ANONYMOUS, /* protocol A: each report lists every contact, in no order */
    TOUCH_SLOTTED,   /* protocol B: each report has what changed, slot by slot */
};

struct touch_layout {
    enum touch_protocol protocol;
    struct axis x, y;
    int contacts;     /* at most TOUCH_SLOTS */
    bool by_pressure; /* one contact, and no button to say that it is down */
};

/* From the panel to the picture: first the matrix, then the picture's turn is undone. */
struct touch_mapping {
    struct calibration calibration;
    int quarter_turns;
};

struct touch {
    struct touch_layout layout;
    const struct touch_mapping *mapping;
    int first_id; /* the finger in slot n has the id first_id + n */

    int slot;                              /* that a slotted device is talking about */
    struct contact contacts[TOUCH_SLOTS];  /* on the panel */
    struct contact published[TOUCH_SLOTS]; /* on the picture */
    struct anonymous_touch anonymous;
    struct single_touch single;
};

/* False if memory ran out. The mapping is not copied, so it can change later. */
bool touch_init(struct touch *touch, struct touch_layout layout,
                const struct touch_mapping *mapping, int first_id);
void touch_free(struct touch *touch);

void touch_feed(struct touch *touch, struct raw_event event, struct event_queue *queue);
/* A doubtful position is held back. This is when touch_settle must be called; often NEVER. */
microseconds touch_deadline(const struct touch *touch);
void touch_settle(struct touch *touch, microseconds now, struct event_queue *queue);
/* The device has gone. */
void touch_lift_all(struct touch *touch, microseconds now, struct event_queue *queue);

#endif
