/* A game that exists only in the tests: press the button as often as you can. It comes under five
 * names, to make an arcade of eight. */
#ifndef TTYCADE_TESTS_TOY_H
#define TTYCADE_TESTS_TOY_H

#include "core/game.h"

extern const struct game toy_game, toy_copies[4];

#endif
