#include "games/hockey/lessons.h"

#define MOST_MOVES 2

struct hockey_move {
    int from, ticks;
    struct point by; /* each tick: a direction, or for a finger a distance */
    bool strikes;    /* as it begins */
};

struct hockey_scene {
    struct point puck, puck_velocity, mallet, rival;
    struct hockey_move moves[MOST_MOVES];
    bool by_finger;
};

static const struct hockey_scene scenes[HOCKEY_LESSONS] = {
    [HOCKEY_LESSON_BLOCK] = {.puck = {780, 400},
                             .puck_velocity = {-10, -2},
                             .mallet = {100, 470},
                             .rival = {900, 420},
                             .moves = {{.from = 35, .ticks = 14, .by = {0, -1}}}},
    [HOCKEY_LESSON_STRIKE] = {.puck = {430, 300},
                              .mallet = {100, 300},
                              .rival = {880, 120},
                              .moves = {{.from = 30, .ticks = 12, .by = {1, 0}},
                                        {.from = 80, .ticks = 1, .strikes = true}}},
    [HOCKEY_LESSON_AIM] = {.puck = {430, 300},
                           .mallet = {280, 300},
                           .rival = {930, 340},
                           .moves = {{.from = 60, .ticks = 7, .by = {0, -1}, .strikes = true}}},
    [HOCKEY_LESSON_BANK] = {.puck = {400, 300},
                            .mallet = {280, 300},
                            .rival = {900, 320},
                            .moves = {{.from = 30, .ticks = 6, .by = {0, 1}},
                                      {.from = 80, .ticks = 7, .by = {0, -1}, .strikes = true}}},
    [HOCKEY_LESSON_MISS] = {.puck = {820, 345},
                            .puck_velocity = {-18, 1},
                            .mallet = {110, 190},
                            .rival = {930, 330},
                            .moves = {{.from = 18, .ticks = 1, .strikes = true}}},
    [HOCKEY_LESSON_DRAG] = {.puck = {780, 400},
                            .puck_velocity = {-10, -2},
                            .mallet = {100, 470},
                            .rival = {900, 420},
                            .moves = {{.from = 25, .ticks = 30, .by = {0, -7}}},
                            .by_finger = true},
    [HOCKEY_LESSON_SWIPE] = {.puck = {380, 300},
                             .mallet = {120, 420},
                             .rival = {880, 120},
                             .moves = {{.from = 20, .ticks = 30, .by = {0, -4}},
                                       {.from = 70, .ticks = 14, .by = {18, 0}}},
                             .by_finger = true},
    [HOCKEY_LESSON_SWIPE_BANK] = {.puck = {400, 300},
                                  .mallet = {240, 300},
                                  .rival = {900, 320},
                                  .moves = {{.from = 20, .ticks = 27, .by = {0, 5}},
                                            {.from = 70, .ticks = 9, .by = {19, -16}}},
                                  .by_finger = true},
};

static struct vec in_units(struct point point)
{
    return (struct vec){FIX(point.x), FIX(point.y)};
}

void hockey_set_lesson(struct hockey *hockey)
{
    const struct hockey_scene *scene = &scenes[hockey->lesson - 1];
    hockey->puck[0] = (struct body){in_units(scene->puck), in_units(scene->puck_velocity)};
    hockey->mallet[0].at = in_units(scene->mallet);
    hockey->mallet[1].at = in_units(scene->rival);
}

bool hockey_lesson_uses_finger(const struct hockey *hockey)
{
    return hockey->lesson > 0 && scenes[hockey->lesson - 1].by_finger;
}

struct player_input hockey_show_lesson(const struct hockey *hockey, int player)
{
    const struct hockey_scene *scene = &scenes[hockey->lesson - 1];
    struct point by = {0, 0};
    bool strikes = false;
    if (player != 0) {
        return (struct player_input){0};
    }
    for (const struct hockey_move *move = scene->moves; move < scene->moves + MOST_MOVES; move++) {
        if (hockey->tick >= move->from && hockey->tick < move->from + move->ticks) {
            by = move->by;
            strikes = move->strikes && hockey->tick == move->from;
        }
    }
    if (scene->by_finger) {
        return (struct player_input){.aim = AIM_TRACK,
                                     .target = vec_add(hockey->mallet[0].at, in_units(by))};
    }
    return (struct player_input){.move_x = by.x, .move_y = by.y, .action = strikes};
}
