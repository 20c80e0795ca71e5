/* Crates, and the food that falls out of them. */
#ifndef TTYCADE_BRAWLER_ITEMS_H
#define TTYCADE_BRAWLER_ITEMS_H

#include "games/brawler/state.h"

struct rect brawler_crate_body(const struct item *crate);
void brawler_hit_crate(struct brawl *brawl, struct item *crate, bool heavy, struct cues *cues);
/* Feeds any hero who is standing on food. */
void brawler_step_items(struct brawl *brawl, struct cues *cues);

#endif
