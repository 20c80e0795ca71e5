/* The tables of high scores. */
#ifndef TTYCADE_ARCADE_SCENES_TABLE_H
#define TTYCADE_ARCADE_SCENES_TABLE_H

#include "arcade/scenes/play.h"

/* `play` is the game that has just ended, to offer again, or NULL. */
void table_open(struct ui *ui, const struct scoreboard *board, struct table_key key,
                struct play *play);
/* One line of a table. `score` is NULL for a place that is free. */
struct label table_row_label(int place, const struct score *score, bool marked);
/* Starts a panel with one table in it. */
void table_lay_out(const struct scoreboard *board, const struct table_key *key,
                   struct layout *layout);
/* Names from a key, as the menus write them: "goals=3" is "GOALS: 3". It is cut to fit a panel. */
struct label table_words_of(const char *names);

#endif
