#include "games/flappy/lessons.h"

#define MAX_GAPS 3
#define MAX_FLAPS 8
#define NEAR 420
#define OUT_OF_SIGHT 12000

struct flappy_lesson_scene {
    int run_up;
    int gaps[MAX_GAPS]; /* their heights. Later ones are level with the last */
    int flaps[MAX_FLAPS];
};

static const struct flappy_lesson_scene scenes[FLAPPY_LESSONS] = {
    [FLAPPY_TEACH_FLAP] = {.run_up = OUT_OF_SIGHT,
                           .gaps = {360, 360, 360},
                           .flaps = {45, 87, 123, 153, 189, 225}},
    [FLAPPY_TEACH_GAPS] = {.run_up = NEAR, .gaps = {360, 380, 350}},
    [FLAPPY_TEACH_CRASH] = {.run_up = NEAR, .gaps = {270, 270, 270}, .flaps = {45, 78}},
    [FLAPPY_TEACH_CLIMB] = {.run_up = NEAR, .gaps = {340, 500, 500}},
    [FLAPPY_TEACH_DIVE] = {.run_up = NEAR, .gaps = {410, 240, 240}},
};

static const struct flappy_lesson_scene *scene_of(const struct flappy *game)
{
    return &scenes[game->lesson - 1];
}

void flappy_stage_lesson(struct flappy *game)
{
    game->level = LEVEL_HARD; /* so that both pipes show in a small window */
    game->night = false;
    game->run_up = scene_of(game)->run_up;
    for (int number = 0; number < FLAPPY_PIPES; number++) {
        game->pipes[number].height = scene_of(game)->gaps[int_min(number, MAX_GAPS - 1)];
    }
}

bool flappy_lesson_is_scripted(const struct flappy *game)
{
    return game->lesson != 0 && scene_of(game)->flaps[0] != 0;
}

bool flappy_lesson_flaps(const struct flappy *game)
{
    for (int i = 0; i < MAX_FLAPS; i++) {
        if (scene_of(game)->flaps[i] == game->tick + 1) {
            return true;
        }
    }
    return false;
}
