/* Every contact that is on the glass, whoever it belongs to.
 *
 * Panels do not say which is a palm, and as it lands nothing tells it from a finger. Afterwards a
 * finger lifts soon or drags, while a palm stays and trembles. */
#ifndef TTYCADE_ARCADE_CONTROLS_FINGERS_H
#define TTYCADE_ARCADE_CONTROLS_FINGERS_H

#include "core/event.h"

#define MAX_FINGERS 64
/* A contact that stays longer is resting there. */
#define LONGEST_TAP ((microseconds)750 * MICROSECONDS_PER_MS)

struct finger {
    int id;
    struct vec at, landed;
    struct vec rested; /* where it landed, or last came to after a stroke */
    microseconds landed_at;
    microseconds stroked_at; /* when it first went farther than a palm shifts, or NEVER */
    bool dragged;            /* it has gone farther than a palm trembles */
};

struct fingers {
    struct finger finger[MAX_FINGERS]; /* oldest first */
    int count;
    unsigned downs;
};

/* Takes any event. True if a finger has made a stroke, which shows that someone is there. */
bool fingers_event(struct fingers *fingers, const struct event *event);
/* NULL if it is not down. */
const struct finger *fingers_find(const struct fingers *fingers, int id);

#endif
