/* SIGWINCH, as a descriptor that becomes readable. */
#ifndef TTYCADE_TTY_RESIZE_H
#define TTYCADE_TTY_RESIZE_H

#include <stdbool.h>

bool resize_watch(void);
void resize_unwatch(void);
int resize_descriptor(void);
/* Whether the window has changed since the last call. */
bool resize_take(void);

#endif
