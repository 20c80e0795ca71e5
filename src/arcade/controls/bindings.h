/* Which keys do what, and what a key or pad event therefore means.
 *
 * The default keys were picked for where they lie, so they go by place where that is known: W A S D
 * is Z Q S D in France. A key that someone chose goes by its letter. */
#ifndef TTYCADE_ARCADE_CONTROLS_BINDINGS_H
#define TTYCADE_ARCADE_CONTROLS_BINDINGS_H

#include "core/event.h"
#include "core/input.h"
#include "core/label.h"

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

/* A slot is one thing that keys can do: each player's buttons in turn, and then these. */
enum {
    SLOT_PAUSE = MAX_PLAYERS * BUTTON_PAUSE,
    SLOT_JOIN,
    SLOT_COUNT,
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
bool bindings_join(const struct bindings *bindings, const struct event *event);
/* A press of Q, unless that has been given another job. */
bool bindings_quit(const struct bindings *bindings, const struct event *event);
bool bindings_use(const struct bindings *bindings, int code);
/* Whether some key has two jobs. */
bool bindings_clash(const struct bindings *bindings);

const struct keys *bindings_slot(const struct bindings *bindings, int slot);
/* What is written on the key that stands for `code`. `keycaps` may be NULL. */
struct label bindings_label(const struct bindings *bindings, const struct keycaps *keycaps,
                            int code);
/* Makes the pressed key the slot's first. A slot that had it first gets the old one in exchange, so
 * none is left empty. False, with nothing changed, if that would not work. */
bool bindings_assign(struct bindings *bindings, int slot, const struct event *press,
                     const struct keycaps *keycaps);

#endif
