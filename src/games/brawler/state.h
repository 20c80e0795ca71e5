/* All that there is to know about a game of Brawler. x runs along the street, y runs down the
 * floor towards the viewer, and height is above the floor. */
#ifndef TTYCADE_BRAWLER_STATE_H
#define TTYCADE_BRAWLER_STATE_H

#include "core/rng.h"
#include "games/brawler/tuning.h"

#define MAX_ROBOTS 8
#define MAX_FIGHTERS (MAX_PLAYERS + MAX_ROBOTS)
#define MAX_WAVE_ROBOTS 6
#define MAX_ITEMS 10
#define PRIZES 3
#define MAX_SHOTS 8
#define MAX_EFFECTS 24
#define NOBODY (-1)

enum fighter_state {
    STATE_ABSENT,
    STATE_IDLE,
    STATE_WALK,
    STATE_JUMP,    /* also dropping in from above */
    STATE_RECOVER, /* from a kick, or from a blow that was blocked */
    STATE_ENTER,   /* a boss, driving on */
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
    bool32 riled;  /* it got up swinging, and a light blow will not stop that */
    int turning;   /* ticks for which a guard has had the hero behind it */
    int pattern;   /* a boss's place in its routine */
    int pestered;  /* blows that a boss has shrugged off since its last attack */
    bool32 scored; /* its last attack hit someone */
};

struct fighter {
    enum kind kind;
    enum fighter_state state;
    enum move move;
    int ticks; /* spent in this state */
    int lasts; /* a wind-up, a stun, a daze or a recovery */
    struct vec at;
    fix height;
    fix drift, climb; /* speeds along and up that are not of its own walking */
    int lane;         /* that it is in, or stepping to */
    int facing;       /* 1 is right and -1 left */
    int health, full_health;
    int fading_health; /* trails behind, for the bar */
    int frozen;        /* ticks of hit-stop left */
    int flash;         /* ticks for which a blow still shows on it */
    int blocking;      /* likewise for one that it has blocked */
    int safe;
    int hit_by;       /* the hero who last hit it, or NOBODY */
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

enum item_kind {
    ITEM_NONE,
    ITEM_CRATE,
    ITEM_SNACK,
    ITEM_FEAST,
    ITEM_PIPE,
    ITEM_SPANNER,
};

enum tally_line {
    TALLY_HEALTH,
    TALLY_LIVES,
    TALLY_NO_CONTINUE,
    TALLY_LINES,
};

struct player {
    enum kind hero;
    int lives; /* counting the one in use */
    int lives_lost;
    enum item_kind weapon;
    int weapon_uses;
    int upgrades[UPGRADE_COUNT];
    bool32 has_chosen; /* a prize, after this wave */
    uint32_t styles;   /* a bit for each that it has used in this wave */
    int score;
    int queued_action, queued_jump, queued_facing; /* presses waiting for the hero to be free */
    int stride;                                    /* the way it walked in the last tick */
    enum move next_punch;
    int chain_ticks;
    int combo, combo_ticks;
    int blows_taken, blow_ticks;
    bool32 was_hit;             /* in this wave */
    int foe, foe_ticks;         /* whose health bar to show */
    int bonus[TALLY_LINES];     /* for the street just cleared */
    int out_ticks, quiet_ticks; /* with no lives left; and of those, since the last punch */
    int choice_quiet;           /* ticks without a punch, among the prizes */
    bool32 has_helped;          /* if only by drawing blows */
    struct bot_memory bot;
};

struct item {
    enum item_kind kind, contents;
    struct vec at;
    int blows; /* that a crate has taken */
    int uses;  /* that a weapon has left */
    int ticks; /* since it was last hit or dropped */
};

/* A bolt, a harpoon, a shock wave or a spanner. */
struct shot {
    int facing; /* 0 in a free slot */
    enum move move;
    struct vec at;
    uint32_t struck;
    int player, uses; /* of a spanner; NOBODY's otherwise */
};

enum entrance {
    FROM_NOWHERE, /* after the last of a wave */
    FROM_LEFT,
    FROM_RIGHT,
    FROM_ABOVE,
    FROM_WATER,
};

struct arrival {
    enum kind kind;
    enum entrance entrance;
};

enum hazard_kind {
    HAZARD_NONE,
    HAZARD_TRAFFIC,
    HAZARD_GAP,
    HAZARD_PRESS,
};

struct hazard_spot {
    enum hazard_kind kind;
    int across, lane; /* of a gap or a press: its middle, from the left of the wave's view */
};

struct wave {
    int column;        /* the camera locks with its left edge here, or at the end of the street */
    bool32 introduces; /* its first robot is of a new kind, and the rest wait until it is beaten */
    struct hazard_spot hazard;
    struct arrival robots[MAX_WAVE_ROBOTS];
};

/* The car or the press of the wave being fought. */
struct hazard {
    int ticks; /* it warns from 0, and strikes at the end of the warning; negative until then */
    int facing;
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
    EFFECT_CLANG,
    EFFECT_SPLASH,
    EFFECT_VARIETY,
    EFFECT_PRIZE,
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
    PHASE_CHOICE, /* of a prize, between the waves of survival */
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
    TROPHY_ALL_ROUNDER,
    TROPHY_SPLASH,
    TROPHY_MATADOR,
    TROPHY_SURVIVOR,
    TROPHY_COUNT,
};

struct brawl {
    struct rng rng;
    enum brawler_variant variant;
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
    fix camera;       /* the left edge of the view */
    int wave;         /* of this street or of survival: being fought, or next */
    struct wave plan; /* of that wave */
    struct hazard hazard;
    enum upgrade prizes[PRIZES];
    uint32_t dodged; /* a bit for each move that a boss has missed with */
    bool32 locked;
    int wave_ticks;   /* since the camera was locked or freed */
    int arrived;      /* robots of this wave */
    int next_arrival; /* in wave ticks */
    int robots_left;  /* in the story */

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

/* How much tougher than usual robots are, in percent. It outgrows any run of prizes. */
static inline int brawler_growth(const struct brawl *brawl)
{
    int wave = brawl->variant == BRAWLER_SURVIVAL ? brawl->wave : 0;
    return wave * (TUNING.survival.growth + wave / 2);
}

/* Survival climbs through the levels. */
static inline const struct level_rules *brawler_level(const struct brawl *brawl)
{
    int climb =
        brawl->variant == BRAWLER_SURVIVAL ? brawl->wave / TUNING.survival.waves_a_level : 0;
    return &TUNING.level[int_min((int)brawl->level + climb, LEVEL_EXPERT)];
}

#endif
