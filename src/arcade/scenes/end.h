/* The end panel. */
#ifndef TTYCADE_ARCADE_SCENES_END_H
#define TTYCADE_ARCADE_SCENES_END_H

#include "arcade/scenes/play.h"

/* Saves the scores too. */
void end_open(struct ui *ui, struct play *play, struct scoreboard *board,
              const struct daily *daily);
/* Closes what was opened from it. */
void end_return(struct ui *ui);

#endif
