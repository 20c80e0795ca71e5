/* What the terminal has said of itself when asked. An answer may come at any time, or never. It
 * touches no device or clock. */
#ifndef TTYCADE_TTY_TRAITS_H
#define TTYCADE_TTY_TRAITS_H

#include "backends/tty/sequence.h"

#define ASK_FOR_NAME "\033[>q"
#define TRAITS_NAME_CAPACITY 32

struct version {
    int major, minor;
};

/* Zeroed, it has said nothing. */
struct traits {
    char name[TRAITS_NAME_CAPACITY]; /* in lower case: "kitty", "xterm", "tmux", "vte" */
    struct version version;          /* 0.26 for kitty(0.26.5), and 379.0 for XTerm(379) */
};

/* Takes any answer. True if it was news. */
bool traits_hear(struct traits *traits, const struct sequence *answer);
/* Whether it has given that name, and that version or a later one. */
bool traits_name_is(const struct traits *traits, const char *name, struct version from);

#endif
