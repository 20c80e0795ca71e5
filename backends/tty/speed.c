#include "backends/tty/speed.h"

#include <assert.h>
#include <stdlib.h>

#define NANOSECONDS_PER_MICROSECOND 1000

/* Each wire that is tried is slower than the last by one part in this many. */
#define FINENESS 16
#define MOST_WIRES 200
/* No answer is timed more exactly than this. */
#define NOISE 300
/* A slow link that has rested may pass this much of its time's worth at once. */
#define BURST (10 * MICROSECONDS_PER_MS)
/* Neighbouring answers show what size does. Those this far apart show a queue that grows. */
#define FAR_APART 8
/* A wire fits if it leaves this much more unexplained than the best, in percent. Chance explains
 * a few answers more easily than many, so the second is divided among them. */
#define TOLERANCE 10
#define TOLERANCE_OF_FEW 1200

microseconds speed_time_for(nanoseconds byte_time, int64_t bytes)
{
    return bytes * byte_time / NANOSECONDS_PER_MICROSECOND;
}

nanoseconds speed_byte_time(microseconds time, int64_t bytes)
{
    assert(bytes > 0);
    return time * NANOSECONDS_PER_MICROSECOND / bytes;
}

microseconds speed_arrival(nanoseconds byte_time, microseconds idle_at, struct timed_frame frame)
{
    return later_of(idle_at, frame.sent) + speed_time_for(byte_time, frame.bytes);
}

static microseconds round_trip_of(nanoseconds byte_time, struct timed_frame frame)
{
    assert(frame.answered != NEVER);
    return later_of(0, frame.answered - frame.sent - speed_time_for(byte_time, frame.bytes));
}

/* A long round trip is put down to a queue only as far as the bytes ahead could have made one. */
microseconds speed_time_queued(nanoseconds byte_time, struct timed_frame frame,
                               struct timed_frame quickest)
{
    microseconds excess = round_trip_of(byte_time, frame) - round_trip_of(byte_time, quickest);
    return earlier_of(later_of(excess, 0), speed_time_for(byte_time, frame.bytes_ahead));
}

/* Lists the delay of each answer. */
static void replay(const struct timings *timings, nanoseconds byte_time,
                   microseconds delays[SPEED_MOST_FRAMES])
{
    const struct timed_frame *frames = timings->frames;
    microseconds arrival = frames->sent + speed_time_queued(byte_time, *frames, timings->quickest);
    int answers = 0;
    for (int i = 0; i < timings->count; i++) {
        arrival = speed_arrival(byte_time, arrival, frames[i]);
        if (frames[i].answered != NEVER) {
            delays[answers++] = frames[i].answered - arrival;
        }
    }
    assert(answers == timings->answers && answers > 0);
}

struct delays speed_delays(const struct timings *timings, nanoseconds byte_time)
{
    microseconds delays[SPEED_MOST_FRAMES];
    replay(timings, byte_time, delays);
    struct delays found = {delays[0], delays[0], delays[timings->answers - 1]};
    for (int i = 1; i < timings->answers; i++) {
        found.shortest = earlier_of(found.shortest, delays[i]);
        found.longest = later_of(found.longest, delays[i]);
    }
    return found;
}

/* Only changes of delay count, so that one step in it costs every wire the same. */
static microseconds misfit(const struct timings *timings, nanoseconds byte_time)
{
    microseconds delays[SPEED_MOST_FRAMES];
    replay(timings, byte_time, delays);
    microseconds sum = 0;
    for (int i = 1; i < timings->answers; i++) {
        sum += llabs(delays[i] - delays[i - 1]);
        sum += llabs(delays[i] - delays[i < FAR_APART ? 0 : i - FAR_APART]);
    }
    return sum;
}

/* From no time at all to the slowest on which no frame is answered before it has arrived. */
static int list_wires(const struct timings *timings, nanoseconds wires[MOST_WIRES])
{
    int64_t largest = 1;
    nanoseconds limit = INT64_MAX;
    for (int i = 0; i < timings->count; i++) {
        struct timed_frame frame = timings->frames[i];
        largest = frame.bytes > largest ? frame.bytes : largest;
        if (frame.answered != NEVER) {
            microseconds took = frame.answered - frame.sent + BURST;
            limit = earlier_of(limit, speed_byte_time(took, frame.bytes));
        }
    }
    int count = 0;
    wires[count++] = 0;
    nanoseconds wire = speed_byte_time(NOISE, largest);
    for (; wire < limit && count < MOST_WIRES - 1; wire += wire / FINENESS + 1) {
        wires[count++] = wire;
    }
    wires[count++] = limit;
    return count;
}

struct speed_range speed_fit(const struct timings *timings)
{
    assert(timings->answers > 0);
    nanoseconds wires[MOST_WIRES];
    microseconds misfits[MOST_WIRES];
    int count = list_wires(timings, wires);
    assert(count > 0);
    int best = 0;
    for (int i = 0; i < count; i++) {
        misfits[i] = misfit(timings, wires[i]);
        best = misfits[i] < misfits[best] ? i : best;
    }
    int percent = 100 + TOLERANCE + TOLERANCE_OF_FEW / timings->answers;
    microseconds worst = misfits[best] * percent / 100 + (microseconds)timings->answers * NOISE;
    struct speed_range range = {wires[best], wires[best], wires[best]};
    for (int i = 0; i < count; i++) {
        if (misfits[i] <= worst) {
            range.fastest = earlier_of(range.fastest, wires[i]);
            range.slowest = later_of(range.slowest, wires[i]);
        }
    }
    return range;
}
