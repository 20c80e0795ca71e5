/* Shares the machine with the other virtual terminals. The kernel is asked to consult us before it
 * switches, which it stops doing if we die. Graphics mode and a muted keyboard would outlive us,
 * so a grab keeps the keys, and graphics mode is used only where no DRM master hides the text.
 *
 * Over ssh there may be no VT to be had. Then we count as always in front. */
#ifndef TTYCADE_STATION_CONSOLE_H
#define TTYCADE_STATION_CONSOLE_H

#include <stdbool.h>
#include <sys/types.h>

struct console {
    int number;    /* of our VT, or 0 */
    int fd;        /* of our VT, or -1 */
    int signal_fd; /* readable when the kernel wants to switch or has switched back, or -1 */
    pid_t guard;   /* while the text is hidden, or 0 */
    int guard_fd;
};

/* There can be only one, since it takes over SIGUSR1 and SIGUSR2. */
void console_open(struct console *console);
void console_close(struct console *console);
/* The kernel stops consulting us, and stray keys are discarded. Safe in a signal handler. */
void console_release(struct console *console);
void console_claim(struct console *console);

/* Graphics mode, with a small process standing by to end it if we are killed. */
void console_hide_text(struct console *console);
/* Harmless if it is not hidden. Safe in a signal handler. */
void console_show_text(struct console *console);

/* Empties signal_fd. True if the kernel is waiting for console_allow_switch. */
bool console_read(struct console *console);
void console_allow_switch(struct console *console);
void console_switch_to(struct console *console, int number);
bool console_is_in_front(struct console *console);

bool console_is_standard_input(void);

#endif
