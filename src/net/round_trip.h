/* The time that a link takes there and back, from samples of it. A stall makes a few samples as
 * long as itself, and a mean would remember them for many seconds. This is a median. */
#ifndef TTYCADE_NET_ROUND_TRIP_H
#define TTYCADE_NET_ROUND_TRIP_H

#include "core/event.h"

#define ROUND_TRIP_SAMPLES 5

/* All zeros is a start. */
struct round_trip {
    int sample_ms[ROUND_TRIP_SAMPLES]; /* the latest first */
    int count;
    microseconds burst_ends;
};

void round_trip_add(struct round_trip *trip, int sample_ms, microseconds now);
/* 0 until it is known. */
int round_trip_ms(const struct round_trip *trip);

#endif
