/* A game's awards: those that are held, and how to earn the rest. */
#ifndef TTYCADE_ARCADE_SCENES_TROPHIES_H
#define TTYCADE_ARCADE_SCENES_TROPHIES_H

#include "arcade/progress/progress.h"
#include "arcade/ui/ui.h"

/* Such as "3/12". */
struct label trophies_count(const struct progress *progress, const struct game *game);
void trophies_open(struct ui *ui, const struct progress *progress, const struct game *game);

#endif
