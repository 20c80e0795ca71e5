/* What flies: bolts, harpoons, shock waves and spanners. */
#ifndef TTYCADE_BRAWLER_SHOTS_H
#define TTYCADE_BRAWLER_SHOTS_H

#include "games/brawler/state.h"

/* Lets go the shot of the move that the fighter is making. */
void brawler_shoot(struct brawl *brawl, int shooter, struct cues *cues);
void brawler_move_shots(struct brawl *brawl, struct cues *cues);

#endif
