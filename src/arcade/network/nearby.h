/* The list of nearby hosts. It broadcasts while it is on screen, and nothing else ever does. */
#ifndef TTYCADE_ARCADE_NETWORK_NEARBY_H
#define TTYCADE_ARCADE_NETWORK_NEARBY_H

#include "arcade/scenes/play.h"

void nearby_open(struct ui *ui, struct play_services services);

#endif
