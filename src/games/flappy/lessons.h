/* The scenes that the help plays: a few chosen pipes, and for some the ticks at which to flap. */
#ifndef TTYCADE_FLAPPY_LESSONS_H
#define TTYCADE_FLAPPY_LESSONS_H

#include "games/flappy/rules.h"

enum flappy_lesson {
    FLAPPY_TEACH_FLAP,
    FLAPPY_TEACH_GAPS,
    FLAPPY_TEACH_CRASH,
    FLAPPY_TEACH_CLIMB,
    FLAPPY_TEACH_DIVE,
    FLAPPY_LESSONS,
};

void flappy_stage_lesson(struct flappy *game);
/* If not, the bot finds its own way through the gaps. */
bool flappy_lesson_is_scripted(const struct flappy *game);
bool flappy_lesson_flaps(const struct flappy *game);

#endif
