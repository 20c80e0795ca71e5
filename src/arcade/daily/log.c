#include "arcade/daily/log.h"

#include <assert.h>
#include <string.h>

static bool is_same_day(struct date a, struct date b)
{
    return strcmp(a.text, b.text) == 0;
}

bool daily_run_beats(const struct daily_run *run, const struct daily_run *other)
{
    return run->points != other->points ? run->points > other->points
                                        : run->ghost.count > other->ghost.count;
}

const struct daily_run *daily_log_best(const struct daily_log *log, const struct daily_run *like)
{
    for (const struct daily_run *run = log->runs; run < log->runs + log->run_count; run++) {
        if (strcmp(run->game, like->game) == 0 && is_same_day(run->date, like->date)) {
            return run;
        }
    }
    return NULL;
}

static void forget_run(struct daily_log *log, int index)
{
    log->run_count--;
    memmove(&log->runs[index], &log->runs[index + 1],
            (size_t)(log->run_count - index) * sizeof *log->runs);
}

bool daily_log_add_run(struct daily_log *log, const struct daily_run *run, struct date today)
{
    const struct daily_run *best = daily_log_best(log, run);
    if (best != NULL && !daily_run_beats(run, best)) {
        return false;
    }
    if (best != NULL) {
        forget_run(log, (int)(best - log->runs));
    } else if (log->run_count == MAX_DAILY_RUNS) {
        int oldest = 0;
        while (oldest < MAX_DAILY_RUNS - 1 && is_same_day(log->runs[oldest].date, today)) {
            oldest++;
        }
        forget_run(log, oldest);
    }
    assert(log->run_count < MAX_DAILY_RUNS);
    log->runs[log->run_count++] = *run;
    return true;
}

static void forget_span(struct daily_log *log, int index)
{
    log->span_count--;
    memmove(&log->spans[index], &log->spans[index + 1],
            (size_t)(log->span_count - index) * sizeof *log->spans);
}

static int days_between(struct date from, struct date to)
{
    return date_number(to) - date_number(from);
}

/* Spans that overlap or meet become one. */
bool daily_log_add_days(struct daily_log *log, struct day_span days)
{
    for (int i = log->span_count - 1; i >= 0; i--) {
        struct day_span known = log->spans[i];
        bool starts_sooner = days_between(known.first, days.first) >= 0;
        bool ends_later = days_between(days.last, known.last) >= 0;
        if (starts_sooner && ends_later) {
            return false;
        }
        if (days_between(known.last, days.first) <= 1 &&
            days_between(days.last, known.first) <= 1) {
            days.first = starts_sooner ? known.first : days.first;
            days.last = ends_later ? known.last : days.last;
            forget_span(log, i);
        }
    }
    if (log->span_count == MAX_DAY_SPANS) {
        forget_span(log, 0);
    }
    log->spans[log->span_count++] = days;
    return true;
}

int daily_log_streak(const struct daily_log *log, struct date today)
{
    for (const struct day_span *span = log->spans; span < log->spans + log->span_count; span++) {
        int since_first = days_between(span->first, today);
        int since_last = days_between(span->last, today);
        if (since_first >= 0 && since_last <= 1) {
            return since_first + 1 - int_max(since_last, 0);
        }
    }
    return 0;
}
