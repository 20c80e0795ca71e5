/* The help's pages: for each a scene, and the presses that show one move in it. */
#ifndef TTYCADE_BRAWLER_LESSONS_H
#define TTYCADE_BRAWLER_LESSONS_H

#include "games/brawler/state.h"

#define BRAWLER_LESSON_TICKS SECONDS(4)

enum brawler_lesson {
    TEACH_PUNCH,
    TEACH_DODGE,
    TEACH_KICK,
    TEACH_THROW,
    TEACH_ESCAPE,
    TEACH_WEAPON,
    TEACH_TRAFFIC,
    TEACH_LANE,
    TEACH_JUMP,
    TEACH_BACK,
    TEACH_COUNT,
};

/* Turns a game that has just started into the scene of its lesson. */
void brawler_stage_lesson(struct brawl *brawl);
/* Stands in for the street: it sets off the robots' attacks. */
void brawler_step_lesson(struct brawl *brawl, struct cues *cues);
struct player_input brawler_lesson_input(const struct brawl *brawl);
/* The middle of the action. */
fix brawler_lesson_focus(const struct brawl *brawl);

#endif
