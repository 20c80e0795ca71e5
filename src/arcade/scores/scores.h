/* The top ten of each table. Every change goes to disk at once, merged with whatever
 * other instances have put there. What cannot be saved stays in memory and is tried again. */
#ifndef TTYCADE_ARCADE_SCORES_H
#define TTYCADE_ARCADE_SCORES_H

#include "arcade/scores/key.h"
#include "system/date.h"
#include "system/store.h"

#define TABLE_LENGTH 10
#define INITIALS 3
#define NO_INITIALS "---"
#define MAX_SCORES 2560

struct score {
    struct table_key key;
    char initials[INITIALS + 1];
    int points;
    int ticks;
    struct date date;
    bool unsaved;
};

/* Sorted by table and merit. */
struct scores {
    struct score entry[MAX_SCORES];
    int count;
};

/* One table's part of them. */
struct score_table {
    const struct score *entry;
    int count;
};

/* Dated today. */
struct score score_of(struct table_key key, const char *initials, int points, int ticks);
struct score_table scores_table(const struct scores *scores, const struct table_key *key);
/* Going round the tables of its game that have scores, the one after `key`; or else `key`. */
struct table_key scores_next_table(const struct scores *scores, const struct table_key *key);
/* The place, from 1, that a new score would take; 0 if it is not good enough. */
int scores_place_for(const struct scores *scores, const struct score *score);
/* The place that it has; 0 if it is not there. */
int scores_place_of(const struct scores *scores, const struct score *score);
/* In memory only. False if it earns a place and there is no room for it. */
bool scores_insert(struct scores *scores, struct score score);

enum store_result scores_load(struct scores *scores, const char *folder, struct failure *failure);
enum store_result scores_add(struct scores *scores, const char *folder, const struct score *score,
                             struct failure *failure);
/* Changes the initials of a score that was added, and of `score` itself. */
enum store_result scores_sign(struct scores *scores, const char *folder, struct score *score,
                              const char *initials, struct failure *failure);
enum store_result scores_delete(struct scores *scores, const char *folder,
                                const struct score *score, struct failure *failure);
enum store_result scores_erase(struct scores *scores, const char *folder, struct failure *failure);

bool initials_are_rude(const char *initials);
/* For --scores. NULL stands for every game, or every variant. */
void scores_print(const struct scores *scores, const char *game, const char *variant, FILE *to);

#endif
