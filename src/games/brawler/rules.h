/* A whole game: the order of a tick, winning and losing, and the way from street to street. */
#ifndef TTYCADE_BRAWLER_RULES_H
#define TTYCADE_BRAWLER_RULES_H

#include "games/brawler/state.h"

void brawler_start(struct brawl *brawl, const struct game_setup *setup);
void brawler_step(struct brawl *brawl, const struct game_input *input, struct cues *cues);
bool brawler_is_decided(const struct brawl *brawl);
/* The game is won, and the heroes are back in the first street to be cheered. */
bool brawler_is_celebrating(const struct brawl *brawl);
/* How many lines of the tally are showing, of which the total is the last. */
int brawler_tally_lines(const struct brawl *brawl);
/* Won or lost, and done with showing it. */
bool brawler_is_over(const struct brawl *brawl);

#endif
