/* The night sky and neon floor behind the menus. */
#ifndef TTYCADE_ARCADE_UI_BACKDROP_H
#define TTYCADE_ARCADE_UI_BACKDROP_H

#include "core/surface.h"

void backdrop_draw(struct surface *surface, int ticks);

#endif
