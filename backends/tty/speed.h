/* Tells a link's speed from its delay. A slow link answers later after a large frame than after a
 * small one, and ever later while frames queue; a distant one is late by the same for all, give or
 * take its jitter. So recent frames are replayed over wires of many speeds, to see which of those
 * leave the least of the answers' timing unexplained. */
#ifndef TTYCADE_TTY_SPEED_H
#define TTYCADE_TTY_SPEED_H

#include "core/event.h"

#define SPEED_MOST_FRAMES 128

/* The time that a wire takes over one byte. At 0 it is too fast to tell. */
typedef int64_t nanoseconds;

struct timed_frame {
    microseconds sent;
    microseconds answered; /* NEVER if that is not known */
    int64_t bytes;
    int64_t bytes_ahead; /* sent before it, and not yet known to have arrived */
};

struct timings {
    struct timed_frame frames[SPEED_MOST_FRAMES]; /* in the order sent; the first was answered */
    int count, answers;
    struct timed_frame quickest; /* to be answered, over a longer time: it met no queue */
};

/* The times for a byte that fit what was seen. */
struct speed_range {
    nanoseconds fastest, likeliest, slowest;
};

/* How much later than a wire of some speed explains the answers came. */
struct delays {
    microseconds shortest, longest, latest;
};

microseconds speed_time_for(nanoseconds byte_time, int64_t bytes);
nanoseconds speed_byte_time(microseconds time, int64_t bytes);
/* When a frame is through a wire that was busy until `idle_at`. */
microseconds speed_arrival(nanoseconds byte_time, microseconds idle_at, struct timed_frame frame);

/* How long an answered frame waited behind others. */
microseconds speed_time_queued(nanoseconds byte_time, struct timed_frame frame,
                               struct timed_frame quickest);

struct speed_range speed_fit(const struct timings *timings);
struct delays speed_delays(const struct timings *timings, nanoseconds byte_time);

#endif
