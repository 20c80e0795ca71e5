/* Who is in the game: a second player who comes and goes, and the continue for those who are out.
 */
#ifndef TTYCADE_BRAWLER_SEATS_H
#define TTYCADE_BRAWLER_SEATS_H

#include "games/brawler/state.h"

void brawler_place_hero(struct brawl *brawl, int seat);
void brawler_drop_hero_in(struct brawl *brawl, int seat, struct cues *cues);
bool brawler_all_are_out(const struct brawl *brawl);
void brawler_step_seats(struct brawl *brawl, const struct game_input *input, struct cues *cues);

#endif
