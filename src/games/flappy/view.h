/* Draws Flappy, back to front: scenery, pipes, ground, sign and scores, and the birds over all. */
#ifndef TTYCADE_FLAPPY_VIEW_H
#define TTYCADE_FLAPPY_VIEW_H

#include "games/flappy/rules.h"

void flappy_draw(const struct flappy *game, const struct game_view *view, struct surface *surface);

#endif
