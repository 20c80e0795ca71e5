/* Works out the keyboard's layout from the keys that are pressed. A terminal that reports places
 * shows it outright. In the rest an alphabet other than the Latin gives it away, and with it the
 * places. It follows a change of layout at any time. */
#ifndef TTYCADE_TTY_KEY_LAYOUT_H
#define TTYCADE_TTY_KEY_LAYOUT_H

#include "backends/tty/keys.h"
#include "core/event.h"

/* Zeroed, it knows nothing. */
struct key_layout {
    struct keycaps caps;
    const struct known_layout *known; /* the last that fitted, or NULL */
};

/* Learns from a press, and returns the key's place, or KEYCODE_NONE if that cannot be told. */
int key_layout_place(struct key_layout *layout, struct key key);

#endif
