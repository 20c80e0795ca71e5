/* A bot showing one move, round and round, and the controls that it would be pressing. */
#ifndef TTYCADE_ARCADE_SCENES_LESSON_H
#define TTYCADE_ARCADE_SCENES_LESSON_H

#include "arcade/controls/hints.h"
#include "arcade/scenes/demo.h"
#include "arcade/ui/layout.h"

#define LESSON_CONTROL_LINES 2

struct lesson_show {
    struct demo demo;
    bool is_used[BUTTON_PAUSE]; /* somewhere in the loop */
    int lit_ticks[BUTTON_PAUSE];
    bool jumps_first;
    bool aims; /* with a finger or the mouse */
};

void lesson_start(struct lesson_show *show, const struct game *game, int lesson);
void lesson_tick(struct lesson_show *show);
/* Takes LESSON_CONTROL_LINES lines. */
void lesson_lay_out_controls(const struct lesson_show *show, const struct hint_context *context,
                             struct layout *layout);

#endif
