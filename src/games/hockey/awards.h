/* What a lone person can earn, and when. */
#ifndef TTYCADE_HOCKEY_AWARDS_H
#define TTYCADE_HOCKEY_AWARDS_H

#include "games/hockey/state.h"

/* The opponents come first, each at the place of its level. */
enum hockey_award {
    AWARD_BANK_SHOT = ALL_LEVELS,
    AWARD_ROCKET,
    AWARD_BIG_SAVE,
    AWARD_PINBALL,
    AWARD_NO_WAY_IN,
    AWARD_COMEBACK,
    AWARD_JUGGLER,
    AWARD_TOP_RUNG,
};

#define FOUR_OPPONENTS_BEATEN (((award_set)1 << LEVEL_MASTER) - 1)

void hockey_award(struct hockey *hockey, int player, int award);
void hockey_award_goal(struct hockey *hockey, int scorer, const struct journey *journey);
void hockey_award_win(struct hockey *hockey, int winner);

#endif
