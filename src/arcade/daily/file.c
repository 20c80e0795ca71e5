#include "arcade/daily/file.h"

#include <ctype.h>
#include <string.h>

#include "arcade/daily/log.h"

#define DAYS_LINE "days FIRST LAST"
#define BEST_LINE "best GAME DATE POINTS HEIGHT..."
#define BAD_DATE "a date is not a real one written like 2026-12-31"
#define FILE_LIMIT (512 * KIBIBYTE)

_Static_assert(sizeof "32767" * GHOST_LENGTH * (MAX_DAILY_RUNS + 1) < FILE_LIMIT,
               "whatever is saved can be read again");

/* Empty after the last. */
static const char *next_word(char **rest)
{
    const char *word = strtok_r(*rest, " \t", rest);
    return word != NULL ? word : "";
}

static const char *read_days(struct daily_log *log, char *rest)
{
    struct day_span days;
    if (!date_parse(next_word(&rest), &days.first) || !date_parse(next_word(&rest), &days.last)) {
        return BAD_DATE;
    }
    if (strcmp(days.first.text, days.last.text) > 0 || next_word(&rest)[0] != '\0') {
        return "expected two dates, the earlier first";
    }
    if (log->span_count == MAX_DAY_SPANS) {
        return "there are too many spans of days";
    }
    daily_log_add_days(log, days);
    return NULL;
}

static const char *read_ghost(struct ghost *ghost, char *rest)
{
    for (const char *word; (word = next_word(&rest))[0] != '\0';) {
        long long height = 0;
        if (!parse_whole(word, 0, INT16_MAX, &height)) {
            return "a height is not a whole number from 0 to 32767";
        }
        if (ghost->count == GHOST_LENGTH) {
            return "there are too many heights";
        }
        ghost->height[ghost->count++] = (int16_t)height;
    }
    return NULL;
}

static const char *read_best(struct daily_log *log, char *rest)
{
    struct daily_run run = {0};
    long long points = 0;
    if (snprintf(run.game, sizeof run.game, "%s", next_word(&rest)) >= NAME_CAPACITY) {
        return "the name of a game is up to 23 letters";
    }
    if (!date_parse(next_word(&rest), &run.date)) {
        return BAD_DATE;
    }
    if (!parse_whole(next_word(&rest), 0, INT_MAX, &points)) {
        return "the points are not a whole number, in digits alone";
    }
    if (log->run_count == MAX_DAILY_RUNS && daily_log_best(log, &run) == NULL) {
        return "there are too many runs";
    }
    run.points = (int)points;
    /* The points are worth keeping even if the way there is lost. */
    const char *fault = read_ghost(&run.ghost, rest);
    daily_log_add_run(log, &run, run.date);
    return fault;
}

static const char *read_line(void *contents, char *line)
{
    line[strcspn(line, "#")] = '\0';
    for (char *letter = line; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    const char *kind = next_word(&line);
    if (strcmp(kind, "days") == 0) {
        return read_days(contents, line);
    }
    return strcmp(kind, "best") == 0 ? read_best(contents, line)
                                     : "expected " DAYS_LINE ", or " BEST_LINE;
}

static void write_all(const void *contents, FILE *file)
{
    const struct daily_log *log = contents;
    fputs("# " DAYS_LINE "\n# " BEST_LINE "\n", file);
    for (const struct day_span *span = log->spans; span < log->spans + log->span_count; span++) {
        fprintf(file, "days %s %s\n", span->first.text, span->last.text);
    }
    for (const struct daily_run *run = log->runs; run < log->runs + log->run_count; run++) {
        fprintf(file, "best %s %s %d", run->game, run->date.text, run->points);
        for (int i = 0; i < run->ghost.count; i++) {
            fprintf(file, " %d", run->ghost.height[i]);
        }
        fputc('\n', file);
    }
}

static void clear(void *contents)
{
    struct daily_log *log = contents;
    log->run_count = 0;
    log->span_count = 0;
}

const struct store_format daily_format = {
    .name = "daily",
    .version = 1,
    .limit = FILE_LIMIT,
    .clear = clear,
    .read_line = read_line,
    .write = write_all,
};
