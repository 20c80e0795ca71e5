/* Signals, as something to poll, and a last chance to restore the screen after a crash. */
#ifndef TTYCADE_SYSTEM_SIGNALS_H
#define TTYCADE_SYSTEM_SIGNALS_H

#include "core/backend.h"

/* Holds back the signals that end, stop and continue the process, and returns a descriptor that
 * is readable when one has come, or -1. */
int signals_open(void);
/* The next of them, or 0. */
int signals_take(int fd);
/* Stops as Ctrl-Z would, and returns once continued. */
void signals_stop_process(void);
/* A crash now calls this display's `rescue` before it kills the process. NULL ends that. */
void signals_guard(struct display *display);

#endif
