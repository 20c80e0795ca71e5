/* Where a frame can differ from the last one, going by the drawing calls of each. Calls that both
 * make in the same order are paired off. Outside the boxes of the rest, the pixels are the same. */
#ifndef TTYCADE_RASTER_DAMAGE_H
#define TTYCADE_RASTER_DAMAGE_H

#include "core/geometry.h"

#define MOST_CALLS 1024
#define MOST_REGIONS 24

struct footprint {
    uint64_t hash;   /* of all that decides the call's pixels */
    struct rect box; /* those that it may mark */
};

/* A frame's calls, in order. */
struct footprints {
    int count;
    struct footprint of[MOST_CALLS];
};

/* Its regions may overlap. */
struct damage {
    int count;
    struct rect region[MOST_REGIONS];
};

struct damage damage_between(const struct footprints *before, const struct footprints *after);

#endif
