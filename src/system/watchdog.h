/* Tells systemd that the program is ready and still alive, by the datagrams of sd_notify(3).
 * Anywhere else it does nothing. Two messages do not earn libsystemd a place in every build. */
#ifndef TTYCADE_SYSTEM_WATCHDOG_H
#define TTYCADE_SYSTEM_WATCHDOG_H

#include "core/event.h"

struct watchdog {
    microseconds interval;
    microseconds due; /* NEVER without a watchdog */
};

struct watchdog watchdog_start(microseconds now);
void watchdog_feed(struct watchdog *watchdog, microseconds now);

#endif
