/* The awards that the player has earned. Each goes to disk at once, merged with whatever other
 * instances have put there; what cannot be saved stays in memory and is tried again. */
#ifndef TTYCADE_ARCADE_PROGRESS_H
#define TTYCADE_ARCADE_PROGRESS_H

#include "core/game.h"
#include "system/date.h"
#include "system/notices.h"

#define AWARD_NAME_CAPACITY 32
#define MAX_HELD_AWARDS 256

/* Kept by name, so that those of a later version pass through unharmed. */
struct held_award {
    char game[AWARD_NAME_CAPACITY];
    char name[AWARD_NAME_CAPACITY];
    struct date date;
};

struct held_awards {
    struct held_award award[MAX_HELD_AWARDS];
    int count;
};

struct progress {
    const char *folder;
    struct notices *notices;
    bool for_visitors; /* nothing is read or saved */
    struct held_awards held;
};

void progress_load(struct progress *progress);
void progress_forget_visitor(struct progress *progress);
/* Returns those that were not held before. */
award_set progress_earn(struct progress *progress, const struct game *game, award_set awards);

/* NULL if that one of the game's awards is not held. */
const struct held_award *progress_find(const struct progress *progress, const struct game *game,
                                       int award);
award_set progress_of(const struct progress *progress, const struct game *game);
/* How many of the game's levels are on offer. */
int progress_levels(const struct progress *progress, const struct game *game);

#endif
