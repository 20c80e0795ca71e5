#include "backends/tty/modes.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Focus and bracketed paste. */
#define REPORTS_ON "\033[?1004h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1004l"

/* Clicks, drags and all motion, so that each terminal stops at the best it has; in SGR form. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h" ASK_ABOUT_PIXEL_MOUSE
#define MOUSE_OFF "\033[?1016l\033[?1006l\033[?1003l\033[?1002l\033[?1000l"

/* Every key as a sequence, with its release and its place. Asked after the push, so that the answer
 * also marks where plain keys end. */
#define PUSH_KEYBOARD "\033[>15u\033[?u"
#define ASK_ABOUT_FRAMES "\033[?2026$p"

__attribute__((format(printf, 2, 3))) static void say(char *script, const char *format, ...)
{
    size_t used = strlen(script);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(script + used, SCRIPT_CAPACITY - used, format, arguments);
    va_end(arguments);
    assert(length >= 0 && used + (size_t)length < SCRIPT_CAPACITY);
}

void modes_compose(struct tty_modes *modes, const struct terminfo *terminfo)
{
    say(modes->greeting, "%s%s", terminfo->enter_screen.text, terminfo->hide_cursor.text);
    if (terminfo->ansi) {
        say(modes->greeting, "%s" REPORTS_ON PUSH_KEYBOARD ASK_ABOUT_FRAMES,
            terminfo->mouse ? MOUSE_ON : "");
        say(modes->farewell, END_FRAME REPORTS_OFF "%s", terminfo->mouse ? MOUSE_OFF : "");
    }
    say(modes->farewell, "%s", terminfo->plain.text);
    /* curses turns wrapping off to reach the last cell. */
    say(modes->farewell, "%s", terminfo->wrap_lines.text);
    say(modes->farewell, "%s", terminfo->show_cursor.text);
    /* GNU screen claims a second screen, but has it switched off unless asked. */
    say(modes->farewell, "%s", terminfo->ansi ? "\033[H\033[J" : terminfo->clear_all.text);
    say(modes->farewell, "%s", terminfo->leave_screen.text);
}

void modes_take_tty(struct tty_modes *modes)
{
    /* In the background this stops us until `fg`, so the settings read next are not the shell
     * prompt's own. */
    while (tcflow(STDIN_FILENO, TCOON) != 0 && errno == EINTR) {
    }
    tcgetattr(STDIN_FILENO, &modes->shell_tty);
    struct termios raw = modes->shell_tty;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON); /* Ctrl-S is beside WASD */
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH; /* a flush could cut an escape sequence in two */
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void modes_restore_tty(const struct tty_modes *modes)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes->shell_tty);
}
