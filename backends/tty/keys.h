/* Which key a byte or an escape sequence stands for. Shift and the locks make no difference. */
#ifndef TTYCADE_TTY_KEYS_H
#define TTYCADE_TTY_KEYS_H

#include "backends/tty/sequence.h"

/* Numbered as in the kitty protocol. */
enum key_action {
    KEY_PRESSED = 1,
    KEY_REPEATED,
    KEY_RELEASED,
};

struct key {
    int code; /* enum keycode; KEYCODE_NONE for one that the arcade has no use for */
    enum key_action action;
    bool control;
    bool may_release; /* it came in a form that the kitty protocol uses */
};

struct key key_of_sequence(const struct sequence *sequence);

#endif
