/* What each control of a pad, an encoder or an arcade board means, and to which of its players.
 * Stick, hat and d-pad all steer. Of the other buttons half act and half jump, so any wiring can
 * play before the owner has set it. */
#ifndef TTYCADE_EVDEV_PAD_LAYOUT_H
#define TTYCADE_EVDEV_PAD_LAYOUT_H

#include <libevdev/libevdev.h>

#include "core/wiring.h"

struct control_meaning {
    bool used;
    uint8_t half; /* 1 for the second player of a device that serves two */
    uint8_t button;
};

struct pad_layout {
    struct control_meaning of[CONTROL_COUNT];
    int halves; /* the players that it serves; 0 for a keyboard that is only that */
};

/* The best guess from what the device can report. */
struct pad_layout pad_layout_guess(const struct libevdev *device, bool keys_rebound);
/* Each button that the wiring names is then on that control alone. */
void pad_layout_rewire(struct pad_layout *layout, int half, const struct wiring *wiring);

#endif
