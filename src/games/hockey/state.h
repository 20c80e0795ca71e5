/* Hockey's state. Player 1 defends x = 0, and y runs downwards. */
#ifndef TTYCADE_HOCKEY_STATE_H
#define TTYCADE_HOCKEY_STATE_H

#include "core/rng.h"
#include "games/hockey/tuning.h"

/* Bots see the past, and the view draws it as the puck's trail. */
#define HISTORY_TICKS 24
#define MAX_IMPACTS 6

/* Its place in the game's options, and its values. */
#define HOCKEY_OPTION_TABLE 0

enum table_kind {
    TABLE_AIR,
    TABLE_CLASSIC,
};

struct body {
    struct vec at, velocity;
};

enum grip {
    GRIP_FREE,     /* keys steer it */
    GRIP_JOINING,  /* gliding to a finger; it cannot strike */
    GRIP_TRACKING, /* following one */
    GRIP_LUNGING,
    GRIP_RECOILING, /* back to where the lunge began; it cannot strike */
};

struct mallet {
    struct vec at;
    struct vec velocity; /* its real movement in the last tick, if it could strike */
    enum grip grip;
    struct vec slack; /* from the finger, where the puck kept it from arriving */
    struct vec lunged_from;
    int lunge_ticks;
    int armed_ticks; /* the strike key waits this long for the puck to come within reach */
};

enum hockey_phase {
    PHASE_PLAY,
    PHASE_GOAL,
    PHASE_FOUL,
    PHASE_WON,
};

enum impact_kind {
    IMPACT_NONE,
    IMPACT_WALL,
    IMPACT_POST,
    IMPACT_MALLET,
};

struct impact {
    enum impact_kind kind;
    struct vec at;
    fix speed; /* of approach */
    int tick;
};

enum shot_kind {
    SHOT_STRAIGHT,
    SHOT_BANK,
};

struct bot {
    enum level level;
    struct rng rng;
    bool32 puck_was_mine;
    enum shot_kind shot;
    fix aim_error;   /* across the goal it shoots at */
    fix guard_error; /* across the goal it guards, at the puck's top speed */
    int strike_ticks, rest_ticks;
    struct vec strike_way;
};

struct hockey {
    enum level level;
    bool32 classic;
    struct seating seating;
    bool32 had_guest; /* a goal was scored with a second person playing */
    int tick;

    enum hockey_phase phase;
    int phase_ticks;
    int score[MAX_PLAYERS];
    int last_winner; /* of the last goal or foul */
    int clock_half, clock_ticks;
    int rally_ticks;
    int match_ticks;

    struct body puck;
    struct mallet mallet[MAX_PLAYERS];
    struct bot bot[MAX_PLAYERS];

    struct body history[HISTORY_TICKS]; /* of the puck, indexed by tick */
    struct impact impact[MAX_IMPACTS];  /* the latest, in a ring */
    int impacts;
    struct vec stopped_puck, stopped_mallet[MAX_PLAYERS]; /* where play last stopped */
};

static inline const struct body *puck_as_it_was(const struct hockey *hockey, int ticks_ago)
{
    return &hockey->history[int_wrap(hockey->tick - ticks_ago, HISTORY_TICKS)];
}

static inline bool hockey_is_cheering(const struct hockey *hockey)
{
    return hockey->phase == PHASE_GOAL || hockey->phase == PHASE_WON;
}

/* Turns a place end for end for player 2, so that code can think as player 1. */
static inline struct vec place_for(int player, struct vec at)
{
    return player == 0 ? at : (struct vec){TABLE_LONG - at.x, at.y};
}

static inline struct vec way_for(int player, struct vec way)
{
    return player == 0 ? way : (struct vec){-way.x, way.y};
}

#endif
