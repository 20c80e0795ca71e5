/* A panel with one contact. Resistive ones tremble under a still finger and throw a wild position
 * as it lands or lifts; others press first and say where afterwards. So a position that comes from
 * nowhere is believed only once the next agrees with it, or none has come for a moment. */
#ifndef TTYCADE_EVDEV_TOUCH_SINGLE_H
#define TTYCADE_EVDEV_TOUCH_SINGLE_H

#include "backends/evdev/contact.h"

struct single_touch {
    bool by_pressure;
    bool touching, clicking; /* BTN_TOUCH or pressure, and BTN_LEFT */
    struct vec sample;       /* the latest position, believed or not */

    bool doubting;
    struct vec doubted;
    microseconds deadline; /* when it will be believed anyway */
};

/* Positions are fractions of the panel. The contact changes at the end of a report. */
void single_touch_feed(struct single_touch *touch, struct raw_event event, struct contact *contact);
/* Believes the doubted position. */
void single_touch_settle(struct single_touch *touch, struct contact *contact);
/* Whether the finger is lifting before it was believed to have landed. That is still a tap. */
bool single_touch_ends_unseen(const struct single_touch *touch, const struct contact *contact);

#endif
