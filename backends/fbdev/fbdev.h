/* A screen that is only a framebuffer device, as SPI panels with an fbtft driver are. There is one
 * buffer and no flip: the driver notices which pages were written, and sends them when it can. */
#ifndef TTYCADE_FBDEV_FBDEV_H
#define TTYCADE_FBDEV_FBDEV_H

#include "backends/station/screen.h"

extern const struct screen_driver fbdev_screens;

/* For --list-devices. */
void fbdev_print_all(const struct backend_options *options);

#endif
