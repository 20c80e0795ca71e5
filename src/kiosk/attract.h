/* A kiosk with nobody at it: bots play each game in turn, between score tables. */
#ifndef TTYCADE_KIOSK_ATTRACT_H
#define TTYCADE_KIOSK_ATTRACT_H

#include "arcade/scenes/play.h"

extern const struct scene_type attract_scene;

void attract_open(struct ui *ui, struct play_services services);

#endif
