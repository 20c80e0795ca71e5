/* A station as a backend: any kind of screen for the picture, evdev for keys, pads and touch. */
#ifndef TTYCADE_STATION_FULLSCREEN_H
#define TTYCADE_STATION_FULLSCREEN_H

#include "backends/station/screen.h"

/* `drivers` is in order of preference, ends with NULL and must outlive the backend. */
struct backend *fullscreen_open(const struct screen_driver *const *drivers,
                                const struct backend_options *options, struct failure *failure);

#endif
