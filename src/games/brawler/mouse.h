/* Walking by mouse. A target is across the view, not along the street, so a pointer that rests on
 * the right keeps the hero going. */
#ifndef TTYCADE_BRAWLER_MOUSE_H
#define TTYCADE_BRAWLER_MOUSE_H

#include "games/brawler/state.h"

/* The same input, with the directions that lead to its target, if it has one. */
struct player_input brawler_follow_mouse(const struct brawl *brawl, int seat,
                                         struct player_input input);

#endif
