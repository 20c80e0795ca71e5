/* What an input device is good for, judged by what it can report. Names and properties alone
 * mislead: screens pose as mice, pads as multitouch, and an HDMI port as a keyboard. */
#ifndef TTYCADE_EVDEV_CLASSIFY_H
#define TTYCADE_EVDEV_CLASSIFY_H

#include <libevdev/libevdev.h>

#include "backends/evdev/touch.h"

/* One node can have several. */
struct roles {
    bool keyboard, pad, touchscreen;
};

struct roles classify(const struct libevdev *device);
bool roles_any(struct roles roles);
/* For a device with no role: "a touchpad, not a touchscreen". */
const char *classify_why_unused(const struct libevdev *device);
/* For a touchscreen. */
struct touch_layout classify_touch(const struct libevdev *device);

#endif
