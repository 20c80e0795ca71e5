/* A hero played by the machine, through the same record as a person's and at a person's pace. */
#ifndef TTYCADE_BRAWLER_BOT_H
#define TTYCADE_BRAWLER_BOT_H

#include "games/brawler/state.h"

/* Changes nothing but that seat's bot memory. */
struct player_input brawler_bot_play(struct brawl *brawl, int seat);

#endif
