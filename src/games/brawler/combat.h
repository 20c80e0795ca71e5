/* Blows: who a fist, a flying robot or a shot hits, and what that does to them. */
#ifndef TTYCADE_BRAWLER_COMBAT_H
#define TTYCADE_BRAWLER_COMBAT_H

#include "games/brawler/state.h"

struct blow {
    enum move move;
    int player; /* whose it is, or NOBODY for a robot's or a hazard's */
    struct vec at;
    fix height;
    int facing;
};

/* Lands whatever the fighter's move has reached in this tick, or lets its shot go. */
void brawler_land_blows(struct brawl *brawl, int attacker, struct cues *cues);
/* Hits every foe and crate that it reaches and has not yet struck. True if it met anything. */
bool brawler_sweep(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues);
/* Lands a blow that cannot miss. */
void brawler_hit(struct brawl *brawl, int victim, const struct blow *blow, struct cues *cues);

#endif
