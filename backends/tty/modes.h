/* Taking the terminal over and giving it back. A signal handler can do little but write, so all
 * that has to be said is composed in advance, and a quit, a suspend and a crash leave alike. */
#ifndef TTYCADE_TTY_MODES_H
#define TTYCADE_TTY_MODES_H

#include <termios.h>

#include "backends/tty/terminfo.h"

#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"
#define POP_KEYBOARD "\033[<u"
/* The answer after each change marks where reports in the old unit end. */
#define ASK_ABOUT_PIXEL_MOUSE "\033[?1016$p"
#define MOUSE_IN_PIXELS "\033[?1016h" ASK_ABOUT_PIXEL_MOUSE
#define MOUSE_IN_CELLS "\033[?1016l\033[?1006h" ASK_ABOUT_PIXEL_MOUSE

#define SCRIPT_CAPACITY 2048

struct tty_modes {
    struct termios shell_tty;
    char greeting[SCRIPT_CAPACITY]; /* the modes, and questions about what it can do */
    char farewell[SCRIPT_CAPACITY]; /* undoes it, apart from POP_KEYBOARD */
};

/* For a zeroed struct. */
void modes_compose(struct tty_modes *modes, const struct terminfo *terminfo);
/* Turns off echo and line editing. Keys that send signals still do. */
void modes_take_tty(struct tty_modes *modes);
/* Async-signal-safe. */
void modes_restore_tty(const struct tty_modes *modes);

#endif
