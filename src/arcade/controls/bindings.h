/* Which keys do what, and what a key or pad event therefore means. */
#ifndef TTYCADE_ARCADE_CONTROLS_BINDINGS_H
#define TTYCADE_ARCADE_CONTROLS_BINDINGS_H

#include "core/event.h"
#include "core/input.h"

#define KEYS_EACH 3
#define QUIT_KEY 'q'
/* An arcade board's Start, unless it is bound to something else. */
#define START_KEY '1'

struct keys {
    int code[KEYS_EACH]; /* KEYCODE_NONE after the last */
};

struct bindings {
    struct keys of_player[MAX_PLAYERS][BUTTON_PAUSE];
    struct keys pause;
    struct keys join;
};

extern const struct bindings default_bindings;

struct binding {
    int player; /* whose set of keys it is in. A pad is for the controls to place */
    enum button button;
    int source; /* tells apart the keys and pads that can hold the same button; below 32 */
};

bool keys_include(const struct keys *keys, int code);
bool event_is_key_press(const struct event *event);
/* A key, a pad's button, a finger or the mouse's button going down. */
bool event_is_press(const struct event *event);
/* False for anything but a bound key or a pad's button. */
bool bindings_find(const struct bindings *bindings, const struct event *event,
                   struct binding *binding);

#endif
