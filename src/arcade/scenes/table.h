/* The tables of high scores. */
#ifndef TTYCADE_ARCADE_SCENES_TABLE_H
#define TTYCADE_ARCADE_SCENES_TABLE_H

#include "arcade/scenes/play.h"

/* `play` is the game that has just ended, to offer again, or NULL. */
void table_open(struct ui *ui, const struct scoreboard *board, struct table_key key,
                struct play *play);
/* Starts a panel with one table in it. */
void table_lay_out(const struct scoreboard *board, const struct table_key *key,
                   struct layout *layout);

#endif
