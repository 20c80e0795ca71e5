/* Which frame of which animation shows a fighter as it is now. */
#ifndef TTYCADE_BRAWLER_POSES_H
#define TTYCADE_BRAWLER_POSES_H

#include "games/brawler/state.h"

/* NULL while there is nothing to see: one who is knocked out blinks, and then is gone. */
const struct sprite *brawler_pose_of(const struct fighter *fighter);
/* What is in the hero's hand, or NULL. */
const struct sprite *brawler_weapon_pose_of(const struct fighter *hero, enum item_kind weapon);
const struct sprite *brawler_face_of(enum kind kind);

#endif
