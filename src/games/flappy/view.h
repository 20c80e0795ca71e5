/* Draws Flappy, back to front: scenery, ghost, pipes, ground, sign, scores and birds. */
#ifndef TTYCADE_FLAPPY_VIEW_H
#define TTYCADE_FLAPPY_VIEW_H

#include "games/flappy/rules.h"

void flappy_draw(const struct flappy *game, const struct game_view *view, struct surface *surface);

#endif
