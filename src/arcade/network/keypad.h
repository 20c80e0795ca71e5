/* A part of a scene for typing an address or a code, by keys, pad or touch. */
#ifndef TTYCADE_ARCADE_NETWORK_KEYPAD_H
#define TTYCADE_ARCADE_NETWORK_KEYPAD_H

#include "arcade/ui/ui.h"

/* A key's id is this plus the character that it types, clear of the scene's own. */
#define KEYPAD_ID 100

struct keypad {
    struct label typed;
    bool is_for_address; /* it then takes names, dots and a port; else only a code's digits */
};

/* What has been typed, and the keys. Returns a place after them for the scene's own buttons. */
struct rect keypad_lay_out(const struct keypad *keypad, struct layout *layout);
void keypad_press(struct keypad *keypad, int id);
/* True if it was typing or pasting. */
bool keypad_event(struct keypad *keypad, const struct event *event);

#endif
