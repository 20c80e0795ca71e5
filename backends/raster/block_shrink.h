/* Pictures redrawn at the size of a block canvas's dots, and kept for the frames to come. */
#ifndef TTYCADE_RASTER_BLOCK_SHRINK_H
#define TTYCADE_RASTER_BLOCK_SHRINK_H

#include <stddef.h>

#include "backends/raster/block_colours.h"
#include "core/surface.h"

#define MOST_SHRUNK 256

struct shrunk {
    const struct picture *picture; /* which must never change */
    struct ramp tint;
    bool mirrored;
    struct size size;
    uint8_t *dots; /* colours, or COLOUR_CLEAR, row after row */
};

/* Zeroed, it is empty. */
struct shrunk_cache {
    const struct block_colours *colours;
    size_t room; /* in dots. When it is used up, everything is forgotten */
    size_t used;
    int count;
    struct shrunk kept[MOST_SHRUNK];
};

/* It lasts until the next call. NULL without the memory. */
const struct shrunk *shrunk_get(struct shrunk_cache *cache, const struct picture *picture,
                                struct size size, struct sprite_style style);
void shrunk_forget_all(struct shrunk_cache *cache);

#endif
