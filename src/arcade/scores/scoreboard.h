/* The scores as the people at the screen meet them. A good one is saved at once and can be signed
 * afterwards, so that retrying takes one press and walking away loses nothing. */
#ifndef TTYCADE_ARCADE_SCORES_SCOREBOARD_H
#define TTYCADE_ARCADE_SCORES_SCOREBOARD_H

#include "arcade/scores/scores.h"
#include "match/match.h"
#include "system/notices.h"

/* What one seat's player has to their name. */
struct signer {
    char initials[INITIALS + 1];       /* last signed with, or empty */
    struct score recent[TABLE_LENGTH]; /* what one signing covers, the latest first */
    int recent_count;
    int place; /* of their last game in its table, or 0 */
};

struct scoreboard {
    const char *folder;
    struct notices *notices;
    bool for_visitors; /* the next player may be a stranger, so no name is remembered */
    struct scores scores;
    struct scores today; /* kept only for visitors */
    struct signer signer[MAX_PLAYERS];
};

void scoreboard_load(struct scoreboard *board);
/* The table that a match's result belongs in. */
struct table_key scoreboard_key(const struct match *match);
/* Saves what the people earned in a match, up to its confirmed tick. */
void scoreboard_enter(struct scoreboard *board, const struct match *match);
void scoreboard_sign(struct scoreboard *board, int seat, const char *initials);
/* Whether it is one that a player at the screen has just earned. */
bool scoreboard_is_latest(const struct scoreboard *board, const struct score *score);
/* A visitor who leaves or restarts part-way keeps what they had. */
void scoreboard_cut_short(struct scoreboard *board, const struct match *match);
/* What has not been signed stays unsigned. */
void scoreboard_leave(struct scoreboard *board);
void scoreboard_delete(struct scoreboard *board, struct score score);
void scoreboard_erase(struct scoreboard *board);

#endif
