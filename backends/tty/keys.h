/* Which key a character or an escape sequence stands for. The locks make no difference, and Shift
 * only to signs. */
#ifndef TTYCADE_TTY_KEYS_H
#define TTYCADE_TTY_KEYS_H

#include "backends/tty/sequence.h"
#include "core/event.h"

/* Numbered as in the kitty protocol. */
enum key_action {
    KEY_PRESSED = 1,
    KEY_REPEATED,
    KEY_RELEASED,
};

/* The three names are keycodes. KEYCODE_NONE is a key that the arcade has no use for. */
struct key {
    int code;      /* what it types */
    int unshifted; /* what it types without Shift, which may be let go before it is */
    int place;     /* the key that a US keyboard has there, if the terminal says */
    enum key_action action;
    bool control;
    bool may_release; /* it came in a form that the kitty protocol uses */
};

/* `with_places`: the terminal has promised the place of each key that differs from a US one. */
struct key key_of_sequence(const struct sequence *sequence, bool with_places);
/* Does nothing for a key that is of no use. */
void key_push(struct key key, enum event_kind kind, microseconds now, struct event_queue *queue);

#endif
