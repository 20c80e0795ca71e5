/* What is remembered of daily courses: the best run on the last few, and the days that were played.
 * Those are kept as spans, not as a count, so that a clock which is wrong for a while, in either
 * direction, adds a stray span and spoils nothing. */
#ifndef TTYCADE_ARCADE_DAILY_LOG_H
#define TTYCADE_ARCADE_DAILY_LOG_H

#include "arcade/scores/key.h"
#include "system/date.h"

#define MAX_DAILY_RUNS 8
#define MAX_DAY_SPANS 32

struct daily_run {
    char game[NAME_CAPACITY];
    struct date date; /* of the course */
    int points;
    struct ghost ghost;
};

struct day_span {
    struct date first, last;
};

/* In both lists the newest is last. */
struct daily_log {
    struct daily_run runs[MAX_DAILY_RUNS];
    int run_count;
    struct day_span spans[MAX_DAY_SPANS];
    int span_count;
};

/* By points, and then by how far it got. */
bool daily_run_beats(const struct daily_run *run, const struct daily_run *other);
/* The best on the same course, or NULL. */
const struct daily_run *daily_log_best(const struct daily_log *log, const struct daily_run *like);

/* These return whether the log changed. A full one forgets its oldest, but never today's run. */
bool daily_log_add_run(struct daily_log *log, const struct daily_run *run, struct date today);
bool daily_log_add_days(struct daily_log *log, struct day_span days);

/* The days in a row up to today. It is not broken until a whole day has been missed. */
int daily_log_streak(const struct daily_log *log, struct date today);

#endif
