/* All that there is to know about a game of Brawler. x runs along the street, y runs down the
 * floor towards the viewer, and height is above the floor. */
#ifndef TTYCADE_BRAWLER_STATE_H
#define TTYCADE_BRAWLER_STATE_H

#include "core/rng.h"
#include "games/brawler/tuning.h"

#define MAX_ROBOTS 8
#define MAX_FIGHTERS (MAX_PLAYERS + MAX_ROBOTS)
#define MAX_ITEMS 4
#define MAX_SHOTS 8
#define MAX_EFFECTS 24
#define NOBODY (-1)

enum fighter_state {
    STATE_ABSENT,
    STATE_IDLE,
    STATE_WALK,
    STATE_JUMP, /* also dropping in from above */
    STATE_WINDUP,
    STATE_STRIKE,
    STATE_HOLD,
    STATE_HELD,
    STATE_HURT,
    STATE_DAZED,
    STATE_FALL,
    STATE_DOWN,
    STATE_RISE,
    STATE_OUT,
    STATE_CHEER,
};

enum robot_plan {
    PLAN_WAIT,
    PLAN_PRESS, /* walk at the hero */
    PLAN_CIRCLE,
};

struct robot_mind {
    enum robot_plan plan;
    int think; /* ticks until the next decision */
    int turn;  /* ticks left of its turn to attack */
    int side;  /* of the hero, that it is making for */
    fix goal_x;
    int pattern; /* the boss's place in its routine */
};

struct fighter {
    enum kind kind;
    enum fighter_state state;
    enum move move;
    int ticks; /* spent in this state */
    int lasts; /* a stun or a daze */
    struct vec at;
    fix height;
    fix drift, climb; /* speeds along and up that are not of its own walking */
    int lane;         /* that it is in, or stepping to */
    int facing;       /* 1 is right and -1 left */
    int health, full_health;
    int fading_health; /* trails behind, for the bar */
    int frozen;        /* ticks of hit-stop left */
    int flash;         /* ticks for which a blow still shows on it */
    int safe;
    int partner;      /* the fighter that it holds, or that held it last */
    uint32_t struck;  /* a bit for each fighter, then each item, that this move has hit */
    bool32 on_screen; /* once it has walked on, it cannot leave */
    struct robot_mind mind;
};

struct bot_memory {
    struct rng rng;
    int pause; /* before its next press */
    int roll;  /* 0..99, drawn now and then: picks between equally good moves */
};

struct player {
    int lives; /* counting the one in use */
    int score;
    int queued_action, queued_jump, queued_facing; /* presses waiting for the hero to be free */
    int stride;                                    /* the way it walked in the last tick */
    enum move next_punch;
    int chain_ticks;
    int combo, combo_ticks;
    int blows_taken, blow_ticks;
    bool32 was_hit;             /* in this wave */
    int foe, foe_ticks;         /* whose health bar to show */
    int bonus;                  /* for the street just cleared */
    int out_ticks, quiet_ticks; /* with no lives left; and of those, since the last punch */
    struct bot_memory bot;
};

enum item_kind {
    ITEM_NONE,
    ITEM_CRATE,
    ITEM_SNACK,
    ITEM_FEAST,
};

struct item {
    enum item_kind kind, contents;
    struct vec at;
    int blows;
    int ticks; /* since it was last hit */
};

/* A zapper's bolt or the boss's shock wave. */
struct shot {
    int facing; /* 0 in a free slot */
    enum move move;
    struct vec at;
    uint32_t struck;
};

enum effect_kind {
    EFFECT_NONE,
    EFFECT_SPARK,
    EFFECT_BLAST,
    EFFECT_DUST,
    EFFECT_SPLINTERS,
    EFFECT_SCRAP,
    EFFECT_POINTS,
    EFFECT_HEALTH,
};

/* Decoration. The rules leave these behind and never read them. */
struct effect {
    enum effect_kind kind;
    struct vec at;
    fix height;
    int born; /* the tick */
    int value;
};

enum brawler_phase {
    PHASE_PLAY,
    PHASE_CLEAR,
    PHASE_CONTINUE,
    PHASE_WON,
    PHASE_LOST,
};

enum brawler_trophy {
    TROPHY_KNOCKDOWN,
    TROPHY_SKITTLES,
    TROPHY_BREAKOUT,
    TROPHY_UNTOUCHED,
    TROPHY_STREET,
    TROPHY_CITY,
    TROPHY_ONE_COIN,
    TROPHY_COUNT,
};

struct brawl {
    struct rng rng;
    enum level level;
    struct seating seating;
    int lesson; /* as in the setup */
    award_set trophies;
    int tick;
    int played; /* ticks, until the game was decided */
    enum brawler_phase phase;
    int phase_ticks;

    int street, street_ticks;
    bool32 can_continue;
    int continues_used;
    fix camera; /* the left edge of the view */
    int wave;   /* of this street: being fought, or next */
    bool32 locked;
    int wave_ticks; /* since the camera was locked or freed */
    int arrived;    /* robots of this wave */
    int robots_left;

    struct player player[MAX_PLAYERS];
    struct fighter fighter[MAX_FIGHTERS]; /* the heroes, then the robots */
    struct item item[MAX_ITEMS];
    struct shot shot[MAX_SHOTS];
    struct effect effect[MAX_EFFECTS];
    int next_effect;
    int shake; /* ticks left */
};

static inline void brawler_add_effect(struct brawl *brawl, enum effect_kind kind, struct vec at,
                                      fix height, int value)
{
    brawl->effect[brawl->next_effect] = (struct effect){kind, at, height, brawl->tick, value};
    brawl->next_effect = (brawl->next_effect + 1) % MAX_EFFECTS;
}

/* Only people earn them. */
static inline void brawler_award(struct brawl *brawl, int seat, enum brawler_trophy trophy)
{
    if (seat_has_person(brawl->seating, seat) && brawl->lesson == 0) {
        brawl->trophies |= 1U << trophy;
    }
}

static inline const struct level_rules *brawler_level(const struct brawl *brawl)
{
    return &TUNING.level[brawl->level];
}

#endif
