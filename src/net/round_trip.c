#include "net/round_trip.h"

#include <stdlib.h>
#include <string.h>

/* After a stall, a ping and all its repeats are answered at once. They count as one sample. */
#define BURST ((microseconds)250 * MICROSECONDS_PER_MS)

void round_trip_add(struct round_trip *trip, int sample_ms, microseconds now)
{
    int *samples = trip->sample_ms;
    sample_ms = int_max(sample_ms, 1);
    if (now < trip->burst_ends) {
        samples[0] = int_min(samples[0], sample_ms);
        return;
    }
    memmove(samples + 1, samples, (ROUND_TRIP_SAMPLES - 1) * sizeof *samples);
    samples[0] = sample_ms;
    trip->count = int_min(trip->count + 1, ROUND_TRIP_SAMPLES);
    trip->burst_ends = now + BURST;
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int round_trip_ms(const struct round_trip *trip)
{
    struct round_trip sorted = *trip;
    qsort(sorted.sample_ms, (size_t)sorted.count, sizeof *sorted.sample_ms, compare);
    return sorted.count > 0 ? sorted.sample_ms[(sorted.count - 1) / 2] : 0;
}
