/* Which of a device's controls a player's buttons are on, where the owner has said so. */
#ifndef TTYCADE_CORE_WIRING_H
#define TTYCADE_CORE_WIRING_H

#include "core/event.h"
#include "core/seating.h"

/* A control is a key or a button, by its code in Linux, or one end of an axis. */
#define NO_CONTROL 0
#define CONTROL_KEYS 768
#define CONTROL_AXES 64
#define CONTROL_COUNT (CONTROL_KEYS + 2 * CONTROL_AXES)

static inline int control_of_axis(int axis, bool positive)
{
    return CONTROL_KEYS + 2 * axis + positive;
}

/* A device's id is its model, which is the same in any socket and after any boot, and a unit from
 * 1, which tells apart devices of one model. */
#define NO_DEVICE 0
#define MODEL_MASK 0xffffff
#define UNIT_LIMIT 64

static inline int device_id(int model, int unit)
{
    return model * UNIT_LIMIT + unit;
}

static inline int device_id_model(int id)
{
    return id / UNIT_LIMIT;
}

static inline int device_id_unit(int id)
{
    return id % UNIT_LIMIT;
}

struct wiring {
    int device;                /* NO_DEVICE leaves it all to the backend */
    int control[BUTTON_COUNT]; /* NO_CONTROL leaves that button to the backend */
};

struct wiring_plan {
    struct wiring player[MAX_PLAYERS];
    bool keys_rebound; /* so a board that poses as a keyboard must be taken for one */
    bool listening;    /* controls lose their meanings, and arrive as EVENT_CONTROL */
};

#endif
