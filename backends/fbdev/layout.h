/* Where the visible pixels lie in a framebuffer device's memory, and in what form. */
#ifndef TTYCADE_FBDEV_LAYOUT_H
#define TTYCADE_FBDEV_LAYOUT_H

#include <linux/fb.h>

#include "backends/raster/scanout.h"

struct fbdev_layout {
    struct framebuffer buffer; /* with no memory yet */
    size_t start;              /* of the top left pixel */
    size_t end;                /* of the bottom right one */
};

/* False unless it has 16 or 32 bits in an order that we can write, and fits in its memory. */
bool fbdev_lay_out(const struct fb_fix_screeninfo *fixed, const struct fb_var_screeninfo *mode,
                   struct fbdev_layout *layout);

#endif
