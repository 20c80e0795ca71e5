/* Heroes coming and going: players who join and leave, and the continue for those who are out. */
#ifndef TTYCADE_BRAWLER_LIVES_H
#define TTYCADE_BRAWLER_LIVES_H

#include "games/brawler/state.h"

void brawler_place_hero(struct brawl *brawl, int seat);
void brawler_drop_hero_in(struct brawl *brawl, int seat, struct cues *cues);
bool brawler_all_are_out(const struct brawl *brawl);
void brawler_reseat(struct brawl *brawl, int seat, enum occupant occupant, struct cues *cues);
/* The street's one continue revives all who are out, whichever of them asks for it. */
void brawler_offer_continue(struct brawl *brawl, const struct game_input *input, struct cues *cues);

#endif
