/* Survival: waves without end in one arena, and a prize to choose after each. */
#ifndef TTYCADE_BRAWLER_SURVIVAL_H
#define TTYCADE_BRAWLER_SURVIVAL_H

#include "games/brawler/state.h"

/* Turns the first street, just begun, into the arena. */
void brawler_open_arena(struct brawl *brawl);
void brawler_plan_survival_wave(struct brawl *brawl);
/* Rests the heroes, brings back any who fell, and sets out the prizes. */
void brawler_offer_prizes(struct brawl *brawl, struct cues *cues);
/* A punch takes the prize in front of the hero. True once nobody is left to choose. */
bool brawler_step_choice(struct brawl *brawl, const struct game_input *input, struct cues *cues);
struct vec brawler_prize_place(const struct brawl *brawl, int prize);
/* The one that this hero is standing by, and would take. */
int brawler_nearest_prize(const struct brawl *brawl, int seat);

#endif
