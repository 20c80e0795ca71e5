/* All the keyboards, pads and touchscreens of the machine, as they come and go. */
#ifndef TTYCADE_EVDEV_INPUTS_H
#define TTYCADE_EVDEV_INPUTS_H

#include "backends/evdev/pad.h"
#include "backends/evdev/touch.h"
#include "system/failure.h"

#define MAX_DEVICES 32

struct inputs {
    /* Set by the owner. */
    struct touch_mapping mapping;
    bool kiosk;    /* no chord leaves the program, not even for a moment */
    bool grabbing; /* keep the devices from the console and from other programs */

    /* For the owner to read. */
    int ready_fd;  /* polls as readable when inputs_read has something to do; -1 when closed */
    int wanted_vt; /* by a chord, or 0; the owner puts it back */

    struct wiring_plan plan;
    struct pad_numbers pad_numbers;
    int folder_fd;
    struct input_device *devices[MAX_DEVICES]; /* with gaps */
    bool behind[MAX_DEVICES];                  /* must be read whatever its descriptor says */
    microseconds last_read;
};

void inputs_init(struct inputs *inputs, struct calibration calibration, bool kiosk);
/* Opens the devices that are there, if any, and watches for more. */
bool inputs_open(struct inputs *inputs, struct failure *failure);
/* Sends no releases. Harmless when closed already. */
void inputs_close(struct inputs *inputs);

/* For the devices that are there, and those to come. It lasts through closing. */
void inputs_wire(struct inputs *inputs, const struct wiring_plan *plan);
/* Starts grabbing. Closing ends it. */
void inputs_grab(struct inputs *inputs);
/* When inputs_read must be called even though ready_fd is quiet; usually NEVER. */
microseconds inputs_deadline(const struct inputs *inputs);
void inputs_read(struct inputs *inputs, microseconds now, struct event_queue *queue);

/* A pad counts from its first press, unless there is nothing else to play with. */
struct abilities inputs_abilities(const struct inputs *inputs);
bool inputs_usable(const struct inputs *inputs);

#endif
