/* Ways to stage a fight, shared by the brawler's tests. */
#ifndef TTYCADE_TESTS_BRAWLER_RING_H
#define TTYCADE_TESTS_BRAWLER_RING_H

#include <string.h>

#include "games/brawler/brawler.h"
#include "games/brawler/fighter.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

#define MIDDLE_LANE (LANES / 2)
#define RING_CENTRE 260

#define NOTHING ((struct player_input){0})
#define PUNCH ((struct player_input){.action = true})
#define JUMP ((struct player_input){.jump = true})
#define JOIN ((struct player_input){.join = true})
#define WALK(x, y) ((struct player_input){.move_x = (x), .move_y = (y)})

static inline struct brawl new_brawl(int seed, enum level level, int people)
{
    struct brawl brawl;
    struct game_setup setup = setup_for(&brawler_game, (uint32_t)seed, level, people);
    brawler_game.start(&brawl, &setup);
    return brawl;
}

/* A hero, facing right, in the middle of a locked view where no wave will come or end. */
static inline struct brawl new_ring(int seed, enum level level)
{
    struct brawl brawl = new_brawl(seed, level, 1);
    brawl.locked = true;
    brawl.wave_ticks = -SECONDS(3600);
    brawl.street_ticks = SECONDS(60);
    brawl.fighter[0].at.x = FIX(RING_CENTRE);
    return brawl;
}

/* Placed from the hero, and facing it. */
static inline struct fighter *add_robot(struct brawl *brawl, enum kind kind, int ahead, int lanes)
{
    const struct fighter *hero = &brawl->fighter[0];
    struct fighter *robot = &brawl->fighter[MAX_PLAYERS];
    while (robot->state != STATE_ABSENT) {
        robot++;
    }
    *robot = brawler_new_fighter(kind, hero->at.x + FIX(ahead), hero->lane + lanes);
    robot->facing = fighter_way_to(robot, hero->at.x);
    return robot;
}

/* A drone that never makes up its mind. */
static inline struct fighter *add_dummy(struct brawl *brawl, int ahead, int lanes)
{
    struct fighter *robot = add_robot(brawl, KIND_DRONE, ahead, lanes);
    robot->mind.think = INT32_MAX;
    return robot;
}

static inline void wind_up(const struct brawl *brawl, struct fighter *robot, enum move move)
{
    brawler_wind_up(brawl, robot, move, &(struct cues){0});
}

static inline void strike(struct fighter *robot, enum move move)
{
    brawler_strike(robot, move, &(struct cues){0});
}

static inline struct cues play_both(struct brawl *brawl, struct game_input input)
{
    return step_in_match(&brawler_game, brawl, brawl->seating, input);
}

static inline struct cues play(struct brawl *brawl, struct player_input input)
{
    return play_both(brawl, (struct game_input){{input}});
}

static inline void play_for(struct brawl *brawl, struct player_input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play(brawl, input);
    }
}

/* Returns the ticks that it took. */
static inline int play_until(struct brawl *brawl, struct player_input input,
                             const struct fighter *fighter, enum fighter_state state)
{
    int ticks = 0;
    for (; fighter->state != state; ticks++) {
        assert_true(ticks < SECONDS(30));
        play(brawl, input);
    }
    return ticks;
}

/* One press, and then nothing until the hero is free again. */
static inline void punch(struct brawl *brawl)
{
    play(brawl, PUNCH);
    play_until(brawl, NOTHING, &brawl->fighter[0], STATE_IDLE);
}

static inline bool has_cue(struct cues cues, const char *name)
{
    for (int i = 0; i < cues.count; i++) {
        if (strcmp(cues.cue[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static inline struct game_report report_of(const struct brawl *brawl)
{
    struct game_report report = {0};
    brawler_game.report(brawl, &report);
    return report;
}

#endif
