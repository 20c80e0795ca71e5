/* What the environment and the terminfo database say of this terminal, looked up once. */
#ifndef TTYCADE_TTY_TERMINFO_H
#define TTYCADE_TTY_TERMINFO_H

#include "backends/tty/colours.h"
#include "backends/tty/traits.h"
#include "core/geometry.h"
#include "system/failure.h"

#define CAPABILITY_CAPACITY 64

/* Without padding. Empty if the terminal has none, or none that fits. */
struct capability {
    char text[CAPABILITY_CAPACITY];
};

struct terminfo {
    const char *name; /* of the description in use, which may not be TERM */
    bool ansi;        /* it skips control sequences that it does not know, so any may be tried */
    bool console;     /* Linux's own */
    bool multiplexed; /* by tmux or GNU screen */
    bool mouse;
    bool unicode;
    bool wide_glyphs; /* blocks, and letters beyond ASCII, turn out not to fit one cell */
    bool shifts_rows; /* by deleting characters, in the ANSI way */
    struct size size; /* for a serial line, which cannot be measured */
    struct size cell; /* in pixels, as last measured; zero if that is not known */
    struct colours colours;
    struct traits traits; /* whenever they change, the presenter is chosen and fitted again */

    struct capability enter_screen, leave_screen;
    struct capability hide_cursor, show_cursor;
    struct capability plain; /* no colour or attribute */
    struct capability wrap_lines;
    struct capability clear_all;
    struct capability ink[PALETTE_SIZE], paper[PALETTE_SIZE]; /* at DEPTH_FULL */
};

/* For a zeroed struct. Also takes the character set from the user's locale. */
bool terminfo_load(struct terminfo *terminfo, struct failure *failure);

#endif
