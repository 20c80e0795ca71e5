/* How often each game was played on each of the latest days, kept in the state folder. */
#ifndef TTYCADE_KIOSK_PLAYS_H
#define TTYCADE_KIOSK_PLAYS_H

#include "arcade/scores/key.h"
#include "games/games.h"
#include "system/date.h"
#include "system/notices.h"

/* When they are full, the oldest goes. That is four months of three games. */
#define MAX_TALLIES 366

struct play_tally {
    struct date date;
    char game[NAME_CAPACITY];
    int count;
};

struct play_tallies {
    struct play_tally tally[MAX_TALLIES];
    int count;
};

struct plays {
    const char *folder;
    struct notices *notices;
    struct play_tallies saved, unsaved;
    bool has_news; /* since the last try at saving */
};

void plays_load(struct plays *plays, const char *folder, struct notices *notices);
/* Today. It is not written yet, as a slow card would hold up the game. */
void plays_count(struct plays *plays, const char *game);
/* Does nothing unless a game has been counted since. */
void plays_save(struct plays *plays);
int plays_on(const struct plays *plays, const char *date, const char *game);

#endif
