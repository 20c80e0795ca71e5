/* What a daily course has in place of a score table: the best run of each recent day. */
#ifndef TTYCADE_ARCADE_SCENES_DAILY_BESTS_H
#define TTYCADE_ARCADE_SCENES_DAILY_BESTS_H

#include "arcade/daily/daily.h"
#include "arcade/ui/ui.h"

void daily_bests_open(struct ui *ui, struct daily *daily, const struct game *game);

#endif
