/* A frame as the two image protocols take it. */
#ifndef TTYCADE_GRAPHICS_IMAGE_H
#define TTYCADE_GRAPHICS_IMAGE_H

#include <stdint.h>

#include "core/geometry.h"

/* Half as much again as the stage. Beyond that there is only scenery to show. */
#define MOST_DOTS_ACROSS 600
#define MOST_DOTS_DOWN 360
/* A larger image takes too long to pack and unpack sixty times a second. */
#define LARGEST_FACTOR 6

struct image {
    const uint8_t *dots; /* colours, row after row */
    struct size size;
    int factor; /* each dot becomes a square of this many pixels a side */
};

static inline const uint8_t *image_row(const struct image *image, int y)
{
    return image->dots + y * image->size.w;
}

#endif
