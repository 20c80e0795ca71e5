/* Trouble that does not stop play. A few words show on screen, and the whole message goes to
 * standard error: at once on a kiosk, where that is the journal, and otherwise when the screen has
 * been given back. Only the main thread may call these. */
#ifndef TTYCADE_SYSTEM_NOTICES_H
#define TTYCADE_SYSTEM_NOTICES_H

#include <stdio.h>
#include <time.h>

#include "core/label.h"
#include "system/failure.h"

#define MAX_NOTICES 16

/* Each has at most one trouble at a time. The most urgent comes first. */
enum trouble_topic {
    TROUBLE_INPUT,
    TROUBLE_DISPLAY,
    TROUBLE_SETTINGS,
    TROUBLE_SOUND,
    TROUBLE_TOPICS,
};

struct notice {
    struct label brief; /* empty if there is none */
    struct failure whole;
    time_t when;
};

struct notices {
    FILE *log; /* where to write each at once, or NULL to keep them for notices_print */
    struct failure kept[MAX_NOTICES]; /* a ring */
    int count;                        /* ever kept */

    struct notice lasting[TROUBLE_TOPICS];
    struct notice latest; /* of any kind */
    struct label passing;
    bool is_news;   /* that is no trouble */
    int ticks_left; /* for which that shows */
};

/* Something that happened, such as a failed save. `brief` has up to 36 letters, and shows for a few
 * seconds. A repeated message is written once. */
void notices_add(struct notices *notices, const char *brief, const struct failure *whole);
/* Likewise, for something that went as it should. It does not count as the latest trouble. */
void notices_tell(struct notices *notices, const char *brief, const struct failure *whole);
/* Something that is wrong until further notice, such as a missing device. It can be said again and
 * again: only a change is written. */
void notices_begin(struct notices *notices, enum trouble_topic topic, const char *brief,
                   const struct failure *whole);
/* If the topic had trouble, it is over, and `news` is written. */
void notices_end(struct notices *notices, enum trouble_topic topic, const char *news);
bool notices_has(const struct notices *notices, enum trouble_topic topic);

void notices_tick(struct notices *notices);
/* Prints those that are not yet written, and forgets them. */
void notices_print(struct notices *notices, FILE *to);

#endif
