/* The lamp behind a built-in panel. */
#ifndef TTYCADE_STATION_BACKLIGHT_H
#define TTYCADE_STATION_BACKLIGHT_H

#include <stdbool.h>

#define BACKLIGHT_FOLDER "/sys/class/backlight"

/* Sets every backlight in the folder, but never so low that the owner could not undo it. False
 * if there is none that we may write. */
bool backlight_set(const char *folder, int percent);

#endif
