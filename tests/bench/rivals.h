/* Other ways to fill a frame, for the benchmark to measure the arcade against. None of them draws
 * anything: memcpy copies a finished frame, and the other two only enlarge a finished stage. */
#ifndef TTYCADE_BENCH_RIVALS_H
#define TTYCADE_BENCH_RIVALS_H

#include "backends/raster/scanout.h"

enum rival {
    RIVAL_MEMCPY,
    RIVAL_PIXMAN,
    RIVAL_SDL,
    RIVAL_COUNT,
};

struct rivals;

struct rivals *rivals_create(struct size screen);
void rivals_destroy(struct rivals *rivals);
/* Like the arcade, each takes turns between two buffers. */
void rivals_fill_frame(struct rivals *rivals, enum rival rival);

#endif
