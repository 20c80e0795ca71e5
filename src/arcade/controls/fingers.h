/* Every finger that is down, whoever it belongs to. */
#ifndef TTYCADE_ARCADE_CONTROLS_FINGERS_H
#define TTYCADE_ARCADE_CONTROLS_FINGERS_H

#include "core/event.h"

#define MAX_FINGERS 64

struct finger {
    int id;
    struct vec at;
    struct vec rested; /* where it landed, or last came to after a real move */
};

struct fingers {
    struct finger finger[MAX_FINGERS]; /* oldest first */
    int count;
    unsigned downs;
};

/* Takes any event. True if a finger travelled farther than one that is stuck would tremble. */
bool fingers_event(struct fingers *fingers, const struct event *event);
const struct finger *fingers_find(const struct fingers *fingers, int id);

#endif
