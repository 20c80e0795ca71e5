/* One input device in use: its node, and a decoder for each of its roles. */
#ifndef TTYCADE_EVDEV_DEVICE_H
#define TTYCADE_EVDEV_DEVICE_H

#include <sys/types.h>

#include "backends/evdev/classify.h"
#include "backends/evdev/keyboard.h"
#include "backends/evdev/pad.h"

struct input_device {
    struct libevdev *node;
    ino_t inode; /* a name is soon reused by the next device; this is not */
    struct roles roles;
    struct keyboard keyboard;
    struct pad pad;
    struct touch touch;
    bool seeded, syncing, grabbed;
    microseconds power_passed_on; /* we hear that press too, and must not pass it on again */
};

enum device_status {
    DEVICE_DRAINED,
    DEVICE_BEHIND, /* there is more to read, though its descriptor may not say so */
    DEVICE_GONE,   /* and all that it held has been released */
};

/* NULL if it cannot be opened or is of no use. Its fingers' ids start at `first_touch`. */
struct input_device *device_open(const char *path, int first_touch,
                                 const struct touch_mapping *mapping);
/* After its pad has been set up, or unwired. */
void device_wire(struct input_device *device, const struct wiring_plan *plan);
void device_close(struct input_device *device);
enum device_status device_read(struct input_device *device, microseconds now,
                               struct event_queue *queue);

/* Hides the device from the console and all other readers, until it is closed or we die. The
 * console would miss the release of a key that is down, so then this does nothing unless forced. */
void device_grab(struct input_device *device, bool forced);

#endif
