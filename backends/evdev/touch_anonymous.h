/* Multitouch protocol A, translated into slots. mtdev works out which finger is which. It is given
 * only whole, tidy reports, since drivers have several ways of saying that a finger has lifted. */
#ifndef TTYCADE_EVDEV_TOUCH_ANONYMOUS_H
#define TTYCADE_EVDEV_TOUCH_ANONYMOUS_H

#include "backends/evdev/report.h"

#define ANONYMOUS_CONTACTS 10

/* The report being read. */
struct anonymous_report {
    struct vec contacts[ANONYMOUS_CONTACTS];
    int count;
    bool lists_contacts; /* even if the list is empty */
    bool all_lifted;

    struct vec at; /* of the contact being read */
    bool has_x, has_y, lifted;
};

struct anonymous_touch {
    struct mtdev *matcher;
    struct anonymous_report report;
    bool has_size, has_pressure; /* seen above zero, so that zero means something */
};

bool anonymous_touch_init(struct anonymous_touch *touch);
void anonymous_touch_free(struct anonymous_touch *touch);
/* Positions go in and come out as fractions of the panel. */
void anonymous_touch_feed(struct anonymous_touch *touch, struct raw_event event);
/* Replaces all but the time of `event` with the next of protocol B, if there is one. */
bool anonymous_touch_next(struct anonymous_touch *touch, struct raw_event *event);

#endif
