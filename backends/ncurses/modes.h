/* Taking the terminal over and giving it back. curses knows nothing of the keyboard, mouse, focus
 * and paste modes, and endwin is not safe in a signal handler. So all that has to be said is
 * composed in advance, and a quit, a suspend and a crash leave by the same words. */
#ifndef TTYCADE_NCURSES_MODES_H
#define TTYCADE_NCURSES_MODES_H

#include <termios.h>

#include "backends/ncurses/colours.h"

#define ASK_FOR_RECEIPT "\033[5n"
#define ASK_FOR_IDENTITY "\033[c"
#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"
#define POP_KEYBOARD "\033[<u"

#define SCRIPT_CAPACITY 2048

struct modes {
    bool ansi; /* it skips control sequences that it does not know, so any may be tried */
    bool mouse;
    struct termios shell_tty;
    char greeting[SCRIPT_CAPACITY]; /* the modes, and questions about what it can do */
    char tuning[SCRIPT_CAPACITY];   /* the exact colours */
    char farewell[SCRIPT_CAPACITY]; /* undoes both, apart from POP_KEYBOARD */
};

/* For a zeroed struct, once curses has started. */
void modes_compose(struct modes *modes, const struct colours *colours);
/* Turns off echo and line editing. Keys that send signals still do. */
void modes_take_tty(struct modes *modes);
/* Async-signal-safe. */
void modes_restore_tty(const struct modes *modes);

#endif
