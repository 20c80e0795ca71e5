/* The scenes of the help, and the moves that show each lesson. */
#ifndef TTYCADE_HOCKEY_LESSONS_H
#define TTYCADE_HOCKEY_LESSONS_H

#include "games/hockey/state.h"

enum hockey_lesson {
    HOCKEY_LESSON_BLOCK,
    HOCKEY_LESSON_STRIKE,
    HOCKEY_LESSON_AIM,
    HOCKEY_LESSON_BANK,
    HOCKEY_LESSON_MISS,
    HOCKEY_LESSON_DRAG,
    HOCKEY_LESSON_SWIPE,
    HOCKEY_LESSON_SWIPE_BANK,
    HOCKEY_LESSONS,
};

void hockey_set_lesson(struct hockey *hockey);
struct player_input hockey_show_lesson(const struct hockey *hockey, int player);
bool hockey_lesson_uses_finger(const struct hockey *hockey);

#endif
