/* Sets the keys by pressing them. */
#ifndef TTYCADE_ARCADE_SCENES_KEYS_H
#define TTYCADE_ARCADE_SCENES_KEYS_H

#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

void keys_open(struct ui *ui, struct preferences *preferences);

#endif
