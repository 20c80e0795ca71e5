/* What hurts heroes and robots alike: traffic, the gaps in the pier, and the presses. */
#ifndef TTYCADE_BRAWLER_HAZARDS_H
#define TTYCADE_BRAWLER_HAZARDS_H

#include "games/brawler/state.h"

/* The middle of a wave's gap or press. */
struct vec brawler_hazard_place(const struct wave *wave);
/* Starts the count to the next car or the next fall of the press. */
void brawler_reset_hazard(struct brawl *brawl);
void brawler_step_hazards(struct brawl *brawl, struct cues *cues);
/* A car or a press is giving its warning, or striking. */
bool brawler_hazard_is_live(const struct brawl *brawl);
bool brawler_is_over_water(const struct brawl *brawl, struct vec at);

#endif
