/* A belt-scrolling beat 'em up for one or two: three streets, fifty robots and a boss. */
#ifndef TTYCADE_BRAWLER_H
#define TTYCADE_BRAWLER_H

#include "core/game.h"

extern const struct game brawler_game;

#endif
