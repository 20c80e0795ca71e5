/* Choosing a game's variant and options. */
#ifndef TTYCADE_ARCADE_SCENES_MODES_H
#define TTYCADE_ARCADE_SCENES_MODES_H

#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

/* Whether there is anything to choose. */
bool modes_exist(const struct game *game);
void modes_open(struct ui *ui, struct preferences *preferences, int game);

#endif
