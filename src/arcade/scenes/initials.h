/* Signing scores, by typing or from a grid of letters. */
#ifndef TTYCADE_ARCADE_SCENES_INITIALS_H
#define TTYCADE_ARCADE_SCENES_INITIALS_H

#include "arcade/scenes/play.h"

/* Whether anyone has a score to sign. */
bool initials_are_wanted(const struct scoreboard *board);
/* Asks each such player in turn, and then shows the table. */
void initials_open(struct ui *ui, struct play *play, struct scoreboard *board);

#endif
