/* Points, trophies and the grade. */
#ifndef TTYCADE_BRAWLER_SCORE_H
#define TTYCADE_BRAWLER_SCORE_H

#include "games/brawler/state.h"

void brawler_score_blow(struct brawl *brawl, int seat, int victim, enum move move,
                        struct cues *cues);
/* For whoever hit it last, even if a hazard finished it. */
void brawler_score_robot(struct brawl *brawl, const struct fighter *robot);
void brawler_score_wave(struct brawl *brawl);
void brawler_score_street(struct brawl *brawl);
/* By the lives lost, of whichever hero lost more. */
enum brawler_grade brawler_grade_of(const struct brawl *brawl);

#endif
