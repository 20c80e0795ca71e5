/* Who is in the game: a second player who comes and goes, and the continue for those who are out.
 */
#ifndef TTYCADE_BRAWLER_SEATS_H
#define TTYCADE_BRAWLER_SEATS_H

#include "games/brawler/state.h"

#define SEAT_SPACING FIX(50)

void seat_place_hero(struct brawl *brawl, int seat);
void seat_drop_hero_in(struct brawl *brawl, int seat, struct cues *cues);
bool seats_are_all_out(const struct brawl *brawl);
void seats_step(struct brawl *brawl, const struct game_input *input, struct cues *cues);

#endif
