/* The top ten of each game and level. Every change goes to disk at once, merged with whatever
 * other instances have put there. What cannot be saved stays in memory and is tried again. */
#ifndef TTYCADE_ARCADE_SCORES_H
#define TTYCADE_ARCADE_SCORES_H

#include "core/game.h"
#include "system/store.h"

#define TABLE_LENGTH 10
#define INITIALS 3
#define NO_INITIALS "---"
#define MAX_SCORES 640 /* sixteen games' worth: games that this version lacks are kept too */
#define GAME_NAME_CAPACITY 24
#define DATE_CAPACITY 11

struct score {
    char game[GAME_NAME_CAPACITY];
    enum level level;
    char initials[INITIALS + 1];
    int points;
    int ticks;
    char date[DATE_CAPACITY]; /* 2026-12-31 */
    bool unsaved;
};

/* Sorted by game, level and merit. */
struct scores {
    struct score entry[MAX_SCORES];
    int count;
};

/* One game's and level's part of them. */
struct score_table {
    const struct score *entry;
    int count;
};

/* Dated today. */
struct score score_of(const char *game, enum level level, const char *initials, int points,
                      int ticks);
struct score_table scores_table(const struct scores *scores, const char *game, enum level level);
/* The place, from 1, that a new score would take; 0 if it is not good enough. */
int scores_place_for(const struct scores *scores, const struct score *score);
/* The place that it has; 0 if it is not there. */
int scores_place_of(const struct scores *scores, const struct score *score);

enum store_result scores_load(struct scores *scores, const char *folder, struct failure *failure);
enum store_result scores_add(struct scores *scores, const char *folder, const struct score *score,
                             struct failure *failure);
/* Changes the initials of a score that was added, and of `score` itself. */
enum store_result scores_sign(struct scores *scores, const char *folder, struct score *score,
                              const char *initials, struct failure *failure);
enum store_result scores_erase(struct scores *scores, const char *folder, struct failure *failure);

bool initials_are_rude(const char *initials);
/* For --scores: one game's, or with NULL all. */
void scores_print(const struct scores *scores, const char *game, FILE *to);

#endif
