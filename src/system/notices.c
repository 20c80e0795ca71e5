#include "system/notices.h"

#include <string.h>

#include "core/fixed.h"

#define SHOWN_TICKS SECONDS(5)

static bool was_kept(const struct notices *notices, const struct failure *whole)
{
    for (int i = 0; i < int_min(notices->count, MAX_NOTICES); i++) {
        if (strcmp(notices->kept[i].message, whole->message) == 0) {
            return true;
        }
    }
    return false;
}

static void write_line(const struct failure *whole, FILE *to)
{
    fprintf(to, "ttycade: %s\n", whole->message);
    fflush(to);
}

static void keep(struct notices *notices, const struct failure *whole)
{
    if (notices->log != NULL) {
        write_line(whole, notices->log);
    }
    if (!was_kept(notices, whole)) {
        notices->kept[notices->count++ % MAX_NOTICES] = *whole;
    }
}

static void show(struct notices *notices, const char *brief, bool is_news)
{
    notices->passing = label_of(brief);
    notices->is_news = is_news;
    notices->ticks_left = SHOWN_TICKS;
}

static void note(struct notices *notices, const char *brief, const struct failure *whole)
{
    notices->latest =
        (struct notice){.brief = label_of(brief), .whole = *whole, .when = time(NULL)};
    show(notices, brief, false);
}

void notices_add(struct notices *notices, const char *brief, const struct failure *whole)
{
    note(notices, brief, whole);
    if (!was_kept(notices, whole)) {
        keep(notices, whole);
    }
}

void notices_tell(struct notices *notices, const char *brief, const struct failure *whole)
{
    show(notices, brief, true);
    if (!was_kept(notices, whole)) {
        keep(notices, whole);
    }
}

void notices_begin(struct notices *notices, enum trouble_topic topic, const char *brief,
                   const struct failure *whole)
{
    struct notice *lasting = &notices->lasting[topic];
    if (strcmp(lasting->whole.message, whole->message) != 0) {
        note(notices, brief, whole);
        keep(notices, whole);
        *lasting = notices->latest;
    }
}

void notices_end(struct notices *notices, enum trouble_topic topic, const char *news)
{
    struct notice *lasting = &notices->lasting[topic];
    if (!notices_has(notices, topic)) {
        return;
    }
    if (strcmp(notices->passing.text, lasting->brief.text) == 0) {
        notices->ticks_left = 0;
    }
    *lasting = (struct notice){0};
    struct failure line;
    fail(&line, "%s", news);
    keep(notices, &line);
}

bool notices_has(const struct notices *notices, enum trouble_topic topic)
{
    return notices->lasting[topic].brief.text[0] != '\0';
}

void notices_tick(struct notices *notices)
{
    notices->ticks_left = int_max(0, notices->ticks_left - 1);
}

void notices_print(struct notices *notices, FILE *to)
{
    int first = int_max(0, notices->count - MAX_NOTICES);
    for (int i = first; i < notices->count && notices->log == NULL; i++) {
        write_line(&notices->kept[i % MAX_NOTICES], to);
    }
    notices->count = 0;
}
