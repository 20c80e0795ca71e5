/* The daily course: its seed, the ghost to beat, the streak, and a line to send to a friend.
 *
 * A run belongs to the day on which its match started. It is saved when it ends or is left, and
 * what cannot be saved stays in memory and is tried again. */
#ifndef TTYCADE_ARCADE_DAILY_H
#define TTYCADE_ARCADE_DAILY_H

#include "arcade/daily/log.h"
#include "match/match.h"
#include "system/notices.h"

/* One seat's run, as it is made. */
struct daily_trail {
    struct daily_run run;
    struct point last; /* where it was a tick ago; x is 0 until it sets off */
};

struct daily {
    const char *folder;
    struct notices *notices;
    bool for_visitors;  /* who have no streak, and nobody to send a line to */
    struct date chosen; /* by --date; empty for whichever day it is */

    struct daily_log log;
    bool is_unsaved;

    /* Of the latest match: */
    const struct variant *variant; /* NULL unless that is a daily one */
    struct date today;
    struct daily_run rival; /* the best on its course before it started */
    struct daily_trail trails[MAX_PLAYERS];
    bool is_new_best;
    int streak; /* 0 on any course but today's */

    char boast[256];
};

/* Brings the log up to date with the file, and returns the streak: 0 for visitors. */
int daily_look_up(struct daily *daily, struct date today);
/* Before any match starts. It gives a daily one its seed. */
void daily_start(struct daily *daily, const struct game *game, struct game_setup *setup,
                 struct date today);
/* The same for a match whose seed is settled. On another day's course, no run is kept. */
void daily_start_seeded(struct daily *daily, const struct game *game, struct game_setup setup,
                        struct date today);
/* After each of its ticks. */
void daily_follow(struct daily *daily, const struct match *match);
/* Keeps a run that is left part-way. */
void daily_leave(struct daily *daily);
/* The match does not count as a run. */
void daily_discard(struct daily *daily);

/* These two do nothing for a match that is not a daily one. */
void daily_add_to_view(const struct daily *daily, struct game_view *view);
/* For the end panel: the best, and the streak. */
struct label daily_verdict(const struct daily *daily);

/* The line for a friend, if a person has made a run. */
void daily_print_boast(const struct daily *daily, FILE *to);
/* Forgets every best run. */
void daily_erase(struct daily *daily);

#endif
