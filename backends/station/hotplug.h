/* The kernel's announcements that a card or what is plugged into it has changed. They are read
 * straight from netlink, so that this works before udev has started, and without it. */
#ifndef TTYCADE_STATION_HOTPLUG_H
#define TTYCADE_STATION_HOTPLUG_H

#include <stdbool.h>

/* A descriptor to wait on, or -1 where a sandbox forbids it. */
int hotplug_open(void);
/* Reads all that is waiting, and says whether any of it was about a display. */
bool hotplug_read(int fd);

#endif
