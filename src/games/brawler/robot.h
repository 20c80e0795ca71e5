/* How robots fight. Each decides on a timer, and needs one of a few turns to attack; the rest
 * circle. The boss needs no turn, and follows a routine that can be learnt. */
#ifndef TTYCADE_BRAWLER_ROBOT_H
#define TTYCADE_BRAWLER_ROBOT_H

#include "games/brawler/state.h"

void robot_step(struct brawl *brawl, struct fighter *robot, struct cues *cues);
/* Nudges apart any two that stand on the same spot. */
void robots_spread_out(struct brawl *brawl);
/* The nearest living hero, or NULL. */
const struct fighter *robot_quarry(const struct brawl *brawl, const struct fighter *robot);
fix robot_speed(const struct brawl *brawl, const struct fighter *robot);

void boss_step(struct brawl *brawl, struct fighter *boss, struct cues *cues);
/* Shoves heroes out from under it. */
void boss_keep_room(struct brawl *brawl, struct fighter *boss);
bool boss_is_furious(const struct fighter *boss);

#endif
