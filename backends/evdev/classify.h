/* What an input device is good for, judged by what it can report. Names and properties alone
 * mislead: screens pose as mice, pads as multitouch, and an HDMI port as a keyboard. */
#ifndef TTYCADE_EVDEV_CLASSIFY_H
#define TTYCADE_EVDEV_CLASSIFY_H

#include <libevdev/libevdev.h>

#include "backends/evdev/touch.h"

/* One node can have several. */
struct roles {
    bool keyboard, pad, touchscreen;
    bool board;      /* the keyboard is really a cabinet's sticks and buttons */
    bool power_keys; /* a keyboard's Power or Sleep, for which logind would stop the machine */
};

struct roles classify(const struct libevdev *device);
/* Whether it can be played with. */
bool roles_any(struct roles roles);
/* For a device with no role: "a touchpad, not a touchscreen". */
const char *classify_why_unused(const struct libevdev *device);
/* The same for every device of one make and kind, within MODEL_MASK. */
int classify_model(const struct libevdev *device);
/* For a touchscreen. */
struct touch_layout classify_touch(const struct libevdev *device);

#endif
