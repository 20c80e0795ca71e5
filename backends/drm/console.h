/* Shares the machine with the other virtual terminals. The kernel is asked to consult us before it
 * switches, which it stops doing if we die. Graphics mode and a muted keyboard would outlive us,
 * so neither is used: the DRM master hides the text, and a grab keeps the keys.
 *
 * Over ssh there may be no VT to be had. Then we count as always in front. */
#ifndef TTYCADE_DRM_CONSOLE_H
#define TTYCADE_DRM_CONSOLE_H

#include <stdbool.h>

struct console {
    int number;    /* of our VT, or 0 */
    int fd;        /* of our VT, or -1 */
    int signal_fd; /* readable when the kernel wants to switch or has switched back, or -1 */
};

/* There can be only one, since it takes over SIGUSR1 and SIGUSR2. */
void console_open(struct console *console);
void console_close(struct console *console);
/* The kernel stops consulting us, and stray keys are discarded. Safe in a signal handler. */
void console_release(struct console *console);
void console_claim(struct console *console);

/* Empties signal_fd. True if the kernel is waiting for console_allow_switch. */
bool console_read(struct console *console);
void console_allow_switch(struct console *console);
void console_switch_to(struct console *console, int number);
bool console_is_in_front(struct console *console);

bool console_is_standard_input(void);

#endif
