/* Opening hours: the same every day, in local time. */
#ifndef TTYCADE_ARCADE_SETTINGS_HOURS_H
#define TTYCADE_ARCADE_SETTINGS_HOURS_H

#include <stdbool.h>
#include <time.h>

#define MAX_OPENINGS 3

/* In minutes from midnight. One that closes no later than it opens runs past midnight. */
struct opening {
    int opens, closes;
};

struct hours {
    struct opening opening[MAX_OPENINGS];
    int count;
};

bool hours_include(const struct hours *hours, time_t when);

#endif
