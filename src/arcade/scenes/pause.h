/* The pause panel. */
#ifndef TTYCADE_ARCADE_SCENES_PAUSE_H
#define TTYCADE_ARCADE_SCENES_PAUSE_H

#include "arcade/scenes/play.h"

void pause_open(struct ui *ui, struct play *play, struct preferences *preferences);

#endif
