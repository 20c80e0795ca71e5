/* Reduces a gamepad or an arcade encoder to the seven buttons that games know. Stick, hat and d-pad
 * all steer; of the other buttons half act and half jump, so any wiring can play. */
#ifndef TTYCADE_EVDEV_PAD_H
#define TTYCADE_EVDEV_PAD_H

#include <libevdev/libevdev.h>

#include "backends/evdev/report.h"

#define PAD_AXES 4

struct pad {
    int number;
    bool happy_dpad; /* wireless Xbox pads can send their d-pad as BTN_TRIGGER_HAPPY1 to 4 */
    struct axis ranges[PAD_AXES];
    /* -1, 0 or 1. All start centred: until an encoder first reports, the kernel says hard left. */
    int leans[PAD_AXES];
    bool keys[KEY_CNT];
    int keys_down[BUTTON_COUNT]; /* how many of those are pressing each button */
    bool published[BUTTON_COUNT];
};

void pad_init(struct pad *pad, const struct libevdev *device, int number);
/* Whether the axis means anything to a pad. */
bool pad_reads_axis(int code);
void pad_feed(struct pad *pad, struct raw_event event, struct event_queue *queue);
/* The device has gone. */
void pad_release_all(struct pad *pad, microseconds now, struct event_queue *queue);

#endif
