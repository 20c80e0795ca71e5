/* How robots and bosses make their entrances. */
#ifndef TTYCADE_BRAWLER_ARRIVALS_H
#define TTYCADE_BRAWLER_ARRIVALS_H

#include "games/brawler/state.h"

/* Brings on the wave's next, if there is room for it. */
void brawler_deal_robot(struct brawl *brawl, struct cues *cues);

#endif
