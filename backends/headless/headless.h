/* A backend with no devices, for tests, screenshots and bug reports. It draws into memory through
 * the same canvases and scaler as the real ones, and takes its events from a script. */
#ifndef TTYCADE_HEADLESS_H
#define TTYCADE_HEADLESS_H

#include "core/backend.h"

extern const struct backend_driver headless_driver;

#endif
