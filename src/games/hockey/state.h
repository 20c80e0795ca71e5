/* Hockey's state. Player 1 defends x = 0, and y runs downwards. */
#ifndef TTYCADE_HOCKEY_STATE_H
#define TTYCADE_HOCKEY_STATE_H

#include "core/rng.h"
#include "games/hockey/tuning.h"

/* Bots see the past, and the view draws it as a puck's trail and as a replay. */
#define HISTORY_TICKS 48
#define MAX_IMPACTS 6
#define MAX_PUCKS 2
#define REMEMBERED_GOALS 6

/* These four are in the order of the game's declarations. */
enum hockey_variant {
    HOCKEY_MATCH,
    HOCKEY_LADDER,
    HOCKEY_BUMPERS,
    HOCKEY_TWIN,
};

enum hockey_option {
    HOCKEY_OPTION_TABLE,
    HOCKEY_OPTION_GOALS,
};

enum table_kind {
    TABLE_AIR,
    TABLE_CLASSIC,
};

enum match_length {
    FIRST_TO_7,
    FIRST_TO_3,
    FIRST_TO_5,
};

struct body {
    struct vec at, velocity;
};

/* What has happened to a puck since it was sent towards a goal. */
struct journey {
    int hitter; /* NO_SEAT if it is on nobody's errand */
    int ticks;
    struct body launch; /* as it left the mallet; this outlasts the errand */
    int walls, bumpers;
    bool32 set_up;  /* it was under control, and not just sent back */
    bool32 aimed;   /* its hitter had just moved across the table, or steered the strike */
    bool32 bent;    /* by steering, well off the line of the lunge */
    bool32 special; /* an opponent's special shot */
};

/* How long a puck has been in one half. */
struct shot_clock {
    int half, ticks;
};

/* One of the four shots that can be aimed. */
struct aimed_shot {
    int side;     /* of the goal: -1 for low y, or 1 */
    bool32 banks; /* off the wall on that side */
};

enum grip {
    GRIP_FREE,     /* keys steer it */
    GRIP_JOINING,  /* gliding to a finger; it gives way to the puck */
    GRIP_TRACKING, /* following one */
    GRIP_LUNGING,
    GRIP_STUNNED,   /* by a miss */
    GRIP_RECOILING, /* back to where the lunge began; it gives way to the puck */
};

struct strike {
    struct vec from, way;
    int ticks; /* of the lunge, the stun or the recoil */
    bool32 landed;
};

struct mallet {
    struct vec at;
    struct vec velocity; /* its real movement in the last tick, unless it was giving way */
    enum grip grip;
    struct vec slack; /* from the finger, where the puck kept it from arriving */
    struct strike strike;
    int aim, aim_ticks; /* the side last steered to, and for how much longer it counts */
    int lined_up_ticks; /* for how much longer its last move across the table counts as aiming */
    fix stroke;         /* how far it has gone across the table since it last turned back */
    int dizziness;      /* ticks until it is over its latest turns */
};

struct moment {
    struct body puck[MAX_PUCKS];
    struct vec mallet[MAX_PLAYERS];
};

enum hockey_phase {
    PHASE_PLAY,
    PHASE_GOAL,
    PHASE_FOUL,
    PHASE_WON,
    PHASE_CARD, /* between two rungs of the ladder */
};

enum impact_kind {
    IMPACT_NONE,
    IMPACT_WALL,
    IMPACT_POST,
    IMPACT_MALLET,
    IMPACT_BUMPER,
    IMPACT_PUCK,
    IMPACT_SWEET, /* a strike at its full power */
};

struct impact {
    enum impact_kind kind;
    struct vec at;
    fix speed; /* of approach */
    int tick;
};

struct bot {
    enum level level;
    struct rng rng;
    int puck; /* the one that it is watching */
    bool32 puck_was_mine;
    fix guard_error; /* across the goal it guards, for a strike at full power */
    fix tired_error; /* added to that, at any speed */
    int shots_faced; /* in this rally */
    fix wander;      /* from where it should wait */
    bool32 faces_serve;
    int serves_conceded;
    struct body beaten_by[REMEMBERED_GOALS]; /* the launches of other goals, the latest first */
    int fooled_ticks;                        /* by a shot that it is weak to */
    bool32 counters;                         /* it will strike the next shot straight back */
    struct aimed_shot faced,
        expected; /* the last that came at it; and that, once the puck has left */

    bool32 has_plan;
    struct aimed_shot plan;
    int shots_since_special;
    int tell_ticks; /* how long it has been showing that its special shot is coming */
    int rest_ticks;
};

struct hockey {
    enum hockey_variant variant;
    enum level level; /* of the opponent, which rises in the ladder */
    int lesson;       /* as in the setup */
    bool32 classic;
    int pucks;
    int winning_score;
    struct seating seating;
    int tally[MAX_PLAYERS];
    bool32 was_shared; /* two people have steered at the table */
    bool32 had_guest;  /* a goal was scored while two were seated */
    int tick;
    struct rng rng; /* for where two pucks are served */

    enum hockey_phase phase;
    int phase_ticks;
    int score[MAX_PLAYERS];
    int worst_deficit[MAX_PLAYERS];
    int last_winner; /* of the last goal or foul */
    bool32 forfeit;  /* the last point was given for stalling */
    int rally_ticks;
    int point_ticks, held_ticks[MAX_PLAYERS]; /* of play since the last goal, and in each half */
    int straight_crossings;                   /* of the centre line, in a row */
    int match_ticks;
    int layout;             /* of the bumpers */
    int climber, rungs_won; /* of the ladder */
    int climb_ticks;        /* when the last of those was won */
    award_set awards;

    struct body puck[MAX_PUCKS];
    struct journey journey[MAX_PUCKS];
    struct shot_clock clock[MAX_PUCKS];
    struct mallet mallet[MAX_PLAYERS];
    struct bot bot[MAX_PLAYERS];
    bool32 was_steering[MAX_PLAYERS];

    struct moment history[HISTORY_TICKS]; /* indexed by rally_ticks */
    struct impact impact[MAX_IMPACTS];    /* the latest, in a ring */
    int impacts;
    struct vec stopped_puck; /* where play last stopped */
    int replay_ticks;        /* still to be shown */
    int goals_since_replay;
};

/* In a stoppage, this counts back from the end of the rally. */
static inline const struct moment *hockey_as_it_was(const struct hockey *hockey, int ticks_ago)
{
    int tick = hockey->rally_ticks - int_min(ticks_ago, HISTORY_TICKS - 1);
    return &hockey->history[int_max(tick, 0) % HISTORY_TICKS];
}

static inline bool hockey_is_cheering(const struct hockey *hockey)
{
    return hockey->phase == PHASE_GOAL || hockey->phase == PHASE_WON;
}

/* A replay interrupts the cheering, whose clock stands still meanwhile. */
static inline bool hockey_is_replaying(const struct hockey *hockey)
{
    return hockey->replay_ticks > 0 && hockey->phase_ticks >= hockey_tuning.replay_after_ticks;
}

/* Whether a match of the ladder has been won, and another follows. */
static inline bool hockey_climbs_on(const struct hockey *hockey)
{
    return hockey->variant == HOCKEY_LADDER && hockey->phase == PHASE_WON &&
           hockey->last_winner == hockey->climber && hockey->rungs_won < ALL_LEVELS;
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

static inline struct body body_for(int player, struct body body)
{
    return (struct body){place_for(player, body.at), way_for(player, body.velocity)};
}

/* A unit vector. */
static inline struct vec way_between(struct vec from, struct vec to)
{
    return vec_resize(vec_sub(to, from), FIX_ONE);
}

#endif
