/* Crates, food and weapons. */
#ifndef TTYCADE_BRAWLER_ITEMS_H
#define TTYCADE_BRAWLER_ITEMS_H

#include "games/brawler/state.h"

struct rect brawler_crate_body(const struct item *crate);
void brawler_hit_crate(struct brawl *brawl, struct item *crate, bool heavy, struct cues *cues);
/* It is lost if the street has no room for more. */
void brawler_drop_item(struct brawl *brawl, enum item_kind kind, int uses, struct vec at);
/* How many times a new one can be used, if it is a weapon. */
int brawler_uses_of(enum item_kind kind);
void brawler_drop_weapon(struct brawl *brawl, int seat);
/* Counts one use of it, after which it may break. */
void brawler_wear_weapon(struct brawl *brawl, int seat, struct cues *cues);
/* Feeds or arms any hero who is standing on something. */
void brawler_step_items(struct brawl *brawl, struct cues *cues);

#endif
