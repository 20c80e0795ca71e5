/* How robots and bosses make their entrances. */
#ifndef TTYCADE_BRAWLER_ARRIVALS_H
#define TTYCADE_BRAWLER_ARRIVALS_H

#include "games/brawler/state.h"

/* Brings on the wave's next, if there is room for it. */
void brawler_deal_robot(struct brawl *brawl, struct cues *cues);
/* After a player has come or gone. The boss keeps the same share of its health. */
void brawler_match_boss_to_heroes(struct brawl *brawl);

#endif
