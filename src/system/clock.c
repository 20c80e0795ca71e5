#include "system/clock.h"

#include <time.h>

#define NANOSECONDS_PER_MICROSECOND 1000

microseconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (microseconds)now.tv_sec * MICROSECONDS_PER_SECOND +
           now.tv_nsec / NANOSECONDS_PER_MICROSECOND;
}
