#include "games/brawler/lessons.h"

#include <string.h>

#include "games/brawler/fighter.h"
#include "games/brawler/items.h"

#define MAX_EXTRAS 2
#define MAX_PRESSES 6
#define LESSON_LANE (LANES - 2) /* which leaves room overhead in a small window */
#define HERO_X FIX(210)

/* A robot that makes one move at one tick, if that is not 0, and nothing else. */
struct extra {
    enum kind kind;
    int ahead; /* of the hero; 0 in a free slot */
    enum move move;
    int tick;
};

struct held_press {
    int tick, lasts;
    struct player_input input;
};

struct lesson_scene {
    int focus;    /* ahead of the hero */
    int pipe;     /* likewise, or 0 */
    int car_tick; /* when a taxi sounds its horn, or 0 */
    struct extra extras[MAX_EXTRAS];
    struct held_press presses[MAX_PRESSES];
};

/* clang-format off */
#define PUNCH(at) {.tick = (at), .lasts = 1, .input = {.action = true}}
#define JUMP(at) {.tick = (at), .lasts = 1, .input = {.jump = true}}
#define WALK(at, ticks, x, y) {.tick = (at), .lasts = (ticks), .input = {.move_x = (x), .move_y = (y)}}

static const struct lesson_scene scenes[TEACH_COUNT] = {
    [TEACH_PUNCH] = {
        .focus = 70,
        .extras = {{.kind = KIND_DRONE, .ahead = 100}},
        .presses = {WALK(30, 24, 1, 0), PUNCH(70), PUNCH(95), PUNCH(120)},
    },
    [TEACH_DODGE] = {
        .focus = 35,
        .extras = {{.kind = KIND_DRONE, .ahead = 56, .move = MOVE_PUNCH, .tick = 50}},
        .presses = {WALK(62, 12, 0, -1), WALK(130, 6, 0, 1), PUNCH(150)},
    },
    [TEACH_KICK] = {
        .focus = 90,
        .extras = {{.kind = KIND_DRONE, .ahead = 150}},
        .presses = {WALK(40, 24, 1, 0), JUMP(56), PUNCH(74)},
    },
    [TEACH_THROW] = {
        .focus = 80,
        .extras = {{.kind = KIND_DRONE, .ahead = 52}, {.kind = KIND_DRONE, .ahead = 160}},
        .presses = {PUNCH(40), WALK(54, 30, 1, 0), PUNCH(120)},
    },
    [TEACH_ESCAPE] = {
        .focus = 0,
        .extras = {{.kind = KIND_DRONE, .ahead = 52, .move = MOVE_PUNCH, .tick = 40},
                   {.kind = KIND_DRONE, .ahead = -52, .move = MOVE_PUNCH, .tick = 70}},
        .presses = {JUMP(92)},
    },
    [TEACH_WEAPON] = {
        .focus = 90, .pipe = 56,
        .extras = {{.kind = KIND_DRONE, .ahead = 150}},
        .presses = {WALK(30, 34, 1, 0), PUNCH(110)},
    },
    [TEACH_TRAFFIC] = {
        .focus = 40, .car_tick = 20,
        .extras = {{.kind = KIND_DRONE, .ahead = 110}},
        .presses = {WALK(50, 18, 0, -1)},
    },
    [TEACH_LANE] = {
        .focus = 75,
        .extras = {{.kind = KIND_TOW, .ahead = 140, .move = MOVE_HOOK, .tick = 40}},
        .presses = {WALK(62, 12, 0, -1)},
    },
    [TEACH_JUMP] = {
        .focus = 75,
        .extras = {{.kind = KIND_BARON, .ahead = 140, .move = MOVE_SLAM, .tick = 50}},
        .presses = {JUMP(92)},
    },
    [TEACH_BACK] = {
        .focus = 20,
        .extras = {{.kind = KIND_TOW, .ahead = 76, .move = MOVE_STOMP, .tick = 20}},
        .presses = {WALK(36, 24, -1, 0), WALK(98, 30, 1, 0), PUNCH(135), PUNCH(155), PUNCH(175)},
    },
};
/* clang-format on */

static const struct lesson_scene *scene_of(const struct brawl *brawl)
{
    return &scenes[brawl->lesson - 1];
}

void brawler_stage_lesson(struct brawl *brawl)
{
    brawl->level = LEVEL_EASY;
    brawl->locked = true;
    brawl->player[0].hero = KIND_HERO;
    brawl->fighter[0] = brawler_new_fighter(KIND_HERO, HERO_X, LESSON_LANE);
    memset(brawl->item, 0, sizeof brawl->item);
    if (scene_of(brawl)->pipe != 0) {
        struct vec at = {HERO_X + FIX(scene_of(brawl)->pipe), brawl->fighter[0].at.y};
        brawler_drop_item(brawl, ITEM_PIPE, brawler_uses_of(ITEM_PIPE), at);
    }
    if (scene_of(brawl)->car_tick != 0) {
        brawl->plan.hazard.kind = HAZARD_TRAFFIC;
        brawl->hazard.ticks = -scene_of(brawl)->car_tick;
    }
    for (int i = 0; i < MAX_EXTRAS && scene_of(brawl)->extras[i].ahead != 0; i++) {
        const struct extra *extra = &scene_of(brawl)->extras[i];
        struct fighter *robot = &brawl->fighter[MAX_PLAYERS + i];
        *robot = brawler_new_fighter(extra->kind, HERO_X + FIX(extra->ahead), LESSON_LANE);
        robot->facing = -int_sign(extra->ahead);
        robot->mind.think = INT32_MAX;
    }
}

void brawler_step_lesson(struct brawl *brawl, struct cues *cues)
{
    for (int i = 0; i < MAX_EXTRAS; i++) {
        const struct extra *extra = &scene_of(brawl)->extras[i];
        if (extra->tick == brawl->tick) {
            brawler_wind_up(brawl, &brawl->fighter[MAX_PLAYERS + i], extra->move, cues);
        }
    }
}

struct player_input brawler_lesson_input(const struct brawl *brawl)
{
    struct player_input input = {0};
    for (int i = 0; i < MAX_PRESSES; i++) {
        const struct held_press *press = &scene_of(brawl)->presses[i];
        if (brawl->tick >= press->tick && brawl->tick < press->tick + press->lasts) {
            input.move_x += press->input.move_x;
            input.move_y += press->input.move_y;
            input.action = input.action || press->input.action;
            input.jump = input.jump || press->input.jump;
        }
    }
    return input;
}

fix brawler_lesson_focus(const struct brawl *brawl)
{
    return HERO_X + FIX(scene_of(brawl)->focus);
}
