/* What heroes and robots have in common: a body that walks the lanes, flies, falls and gets up.
 * Boxes are worked out when asked for, so they are never a turn or a step out of date. */
#ifndef TTYCADE_BRAWLER_FIGHTER_H
#define TTYCADE_BRAWLER_FIGHTER_H

#include "games/brawler/state.h"

static inline fix lane_y(int lane)
{
    return FIRST_LANE_Y + lane * LANE_DEPTH;
}

static inline int lane_at(struct vec at)
{
    return (at.y - FIRST_LANE_Y + LANE_DEPTH / 2) / LANE_DEPTH;
}

static inline int lanes_between(struct vec a, struct vec b)
{
    return int_abs(lane_at(a) - lane_at(b));
}

/* Along the street, in whole units. */
static inline int gap_between(struct vec a, struct vec b)
{
    return int_abs(a.x - b.x) / FIX_ONE;
}

static inline bool fighter_is_hero(const struct fighter *fighter)
{
    return fighter->kind < FIRST_ROBOT;
}

static inline bool fighter_is_boss(const struct fighter *fighter)
{
    return fighter->kind >= FIRST_BOSS;
}

/* In the fight, if not on its feet just now. */
static inline bool fighter_is_alive(const struct fighter *fighter)
{
    return fighter->state != STATE_ABSENT && fighter->health > 0;
}

/* Able to start something new. */
static inline bool fighter_is_free(const struct fighter *fighter)
{
    return fighter->state == STATE_IDLE || fighter->state == STATE_WALK;
}

static inline bool fighter_is_making(const struct fighter *fighter, enum move move)
{
    return fighter->state == STATE_STRIKE && fighter->move == move;
}

static inline bool fighter_is_attacking(const struct fighter *fighter)
{
    return fighter->state == STATE_WINDUP || fighter->state == STATE_STRIKE;
}

static inline bool fighter_is_charging(const struct fighter *fighter)
{
    return fighter->state == STATE_STRIKE && TUNING.move[fighter->move].run_speed != 0;
}

static inline bool fighter_is_floored(const struct fighter *fighter)
{
    return fighter->state == STATE_FALL || fighter->state == STATE_DOWN ||
           fighter->state == STATE_RISE || fighter->state == STATE_OUT;
}

static inline bool fighter_can_be_hit(const struct fighter *fighter)
{
    bool shielded = fighter->state == STATE_STRIKE && TUNING.move[fighter->move].shielded;
    return fighter_is_alive(fighter) && !fighter_is_floored(fighter) && fighter->safe == 0 &&
           !shielded;
}

/* 1 if `x` is to its right, -1 if to its left, and the way it faces if neither. */
static inline int fighter_way_to(const struct fighter *fighter, fix x)
{
    return x == fighter->at.x ? fighter->facing : int_sign(x - fighter->at.x);
}

/* Boxes are in whole units, with y upwards from the floor. */
struct rect brawler_body(const struct fighter *fighter);
struct rect brawler_place_box(struct rect box, fix x, fix height, int facing);

struct fighter brawler_new_fighter(enum kind kind, fix x, int lane);
void brawler_set_state(struct fighter *fighter, enum fighter_state state);
/* For a state that ends by itself. */
void brawler_stall(struct fighter *fighter, enum fighter_state state, int ticks);
void brawler_wind_up(const struct brawl *brawl, struct fighter *fighter, enum move move,
                     struct cues *cues);
void brawler_strike(struct fighter *fighter, enum move move, struct cues *cues);
/* Sends it flying backwards, the way given. */
void brawler_launch(struct fighter *fighter, int way, struct vec speed);
/* One step towards `x` and its lane, no faster on a diagonal. It stands if it is there. */
void brawler_walk(struct fighter *fighter, fix x, fix speed);
/* One tick of gravity and of the states that end by themselves. */
void brawler_step_body(struct brawl *brawl, struct fighter *fighter, struct cues *cues);

#endif
