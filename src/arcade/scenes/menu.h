/* The title menu: a tab for each game, a live preview, and who is playing at what level. */
#ifndef TTYCADE_ARCADE_SCENES_MENU_H
#define TTYCADE_ARCADE_SCENES_MENU_H

#include "arcade/scenes/play.h"

void menu_open(struct ui *ui, struct play_services services);

#endif
