/* The how-to-play card, for the device in use. */
#ifndef TTYCADE_ARCADE_SCENES_HELP_H
#define TTYCADE_ARCADE_SCENES_HELP_H

#include "arcade/controls/hints.h"
#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

void help_open(struct ui *ui, const struct preferences *preferences, const struct game *game,
               const struct variant *variant, struct hint_context context);

#endif
