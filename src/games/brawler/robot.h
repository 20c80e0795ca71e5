/* How robots fight. Each decides on a timer, and needs one of a few turns to attack; the rest
 * circle. A boss needs no turn, and follows a routine that can be learnt. */
#ifndef TTYCADE_BRAWLER_ROBOT_H
#define TTYCADE_BRAWLER_ROBOT_H

#include "games/brawler/state.h"

void brawler_step_robot(struct brawl *brawl, struct fighter *robot, struct cues *cues);
/* Nudges apart any two that stand on the same spot, and idlers away from heroes. */
void brawler_spread_robots(struct brawl *brawl);
/* The nearest living hero, or NULL. */
const struct fighter *brawler_nearest_hero(const struct brawl *brawl, const struct fighter *robot);
fix brawler_robot_speed(const struct brawl *brawl, const struct fighter *robot);

void brawler_step_boss(struct brawl *brawl, struct fighter *boss, struct cues *cues);
/* Shoves heroes out from under it. */
void brawler_keep_boss_room(struct brawl *brawl, struct fighter *boss);
/* A hero has been hit, so there is no opening after all. */
void brawler_boss_has_scored(struct brawl *brawl);
bool brawler_boss_is_furious(const struct fighter *boss);

#endif
