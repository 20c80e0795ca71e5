/* The medals and trophies, and what earns them. */
#ifndef TTYCADE_FLAPPY_AWARDS_H
#define TTYCADE_FLAPPY_AWARDS_H

#include "games/flappy/rules.h"

enum flappy_award {
    FLAPPY_BRONZE,
    FLAPPY_SILVER,
    FLAPPY_GOLD,
    FLAPPY_PLATINUM,
    FLAPPY_FIRST_GAP,
    FLAPPY_SKYDIVER,
    FLAPPY_STEADY,
    FLAPPY_CLASSIC,
    FLAPPY_EARLY_BIRD,
};

/* Not for MEDAL_NONE. */
static inline enum flappy_award flappy_award_of(enum medal medal)
{
    return (enum flappy_award)(FLAPPY_BRONZE + medal - MEDAL_BRONZE);
}

/* After a bird's every step. Only a person earns anything. */
void flappy_judge(struct flappy *game, int seat);

#endif
