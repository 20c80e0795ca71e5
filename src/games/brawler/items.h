/* Crates, and the food that falls out of them. */
#ifndef TTYCADE_BRAWLER_ITEMS_H
#define TTYCADE_BRAWLER_ITEMS_H

#include "games/brawler/state.h"

/* Food hops out of its crate for this long, and cannot be eaten before it has been seen. */
#define FOOD_HOP_TICKS 24

struct rect crate_body(const struct item *crate);
void crate_hit(struct brawl *brawl, struct item *crate, bool heavy, struct cues *cues);
/* Feeds any hero who is standing on food. */
void items_step(struct brawl *brawl, struct cues *cues);

#endif
