/* Every number that shapes the fight. Lengths are world units and times are ticks. */
#ifndef TTYCADE_BRAWLER_TUNING_H
#define TTYCADE_BRAWLER_TUNING_H

#include "core/game.h"

#define TILE 32
#define STREET_COLUMNS 100
#define STREET_ROWS 10
#define FLOOR_ROWS 3
#define STREET_LENGTH FIX(STREET_COLUMNS *TILE)
#define VIEW_WIDTH FIX(533)

/* A lane is one row of an 80x24 terminal deep, and its fighters stand in the middle of that row. */
#define LANES 7
#define LANE_DEPTH FIX_RATIO(40, 3)
#define FIRST_LANE_Y FIX(234)

enum kind {
    KIND_HERO,
    KIND_DRONE,
    KIND_ZAPPER,
    KIND_BRUISER,
    KIND_BOSS,
    KIND_COUNT,
};

enum move {
    MOVE_JAB,
    MOVE_CROSS,
    MOVE_UPPERCUT,
    MOVE_KICK,
    MOVE_THROW,
    MOVE_BOWL, /* a thrown robot, flying into others */
    MOVE_ESCAPE,
    MOVE_PUNCH,
    MOVE_ZAP,
    MOVE_SMASH,
    MOVE_HAMMER,
    MOVE_CHARGE,
    MOVE_SLAM,
    MOVE_COUNT,
};

struct span_of_ticks {
    int least, most;
};

struct kind_rules {
    const char *name;
    int health;
    fix speed;
    struct size body;
    enum move attack;
    int range;     /* attacks from this near */
    int stun;      /* after a blow that does not floor it */
    bool armoured; /* such a blow does not stop its attack */
    int points;
};

struct move_rules {
    int ticks;
    int from, until; /* when it can hit */
    /* What it hits, from the feet of one who faces right, with y upwards. A fist's box runs back
     * to the middle of the body, so that fighters who overlap connect. */
    struct rect box;
    int lanes; /* it reaches this many on either side */
    int damage;
    bool floors;
    bool shielded; /* nothing can hit whoever is making it */
    fix lunge;
    fix shot_speed; /* if it is the shot that hits, and not the fighter */
};

struct level_rules {
    int attackers; /* at once, against one hero */
    int windup;
    struct span_of_ticks near_think, far_think, rest;
    int attack_chance, press_chance, flank_chance;
    int extra_range;
    int speed_percent, damage_percent; /* of all robots but the drone, which never changes */
    int boss_health_percent;
};

struct brawler_tuning {
    struct kind_rules kind[KIND_COUNT];
    struct move_rules move[MOVE_COUNT];
    struct level_rules level[LEVEL_COUNT];

    fix gravity, friction, jump_speed, air_speed;
    fix recoil;             /* from a light blow */
    struct vec knock, hurl; /* from a heavy one, and from a throw: along and up */
    int hit_stop, heavy_hit_stop;
    int down_ticks, rise_ticks, safe_ticks;
    int out_ticks, out_blinks;

    int lives;
    int press_memory; /* a press waits this long for the hero to be free */
    int chain_window, combo_window;
    int blows_to_floor, blow_memory; /* so many in a row floor a hero, which ends a mobbing */
    int personal_space, lean_ticks, hold_ticks;
    int escape_cost;

    int most_attackers, turn_ticks;
    int circle_near, circle_far, robot_spacing;
    int arrival_gap, drop_height;

    int boss_guard_percent; /* of a blow gets through, unless it is dazed */
    int boss_rest, boss_chase_ticks, crash_daze, slam_daze;
    fix charge_speed, crash_rebound, leap_speed;
    int boss_roam; /* farther than this from the middle, it leaps back */
    int boss_room; /* heroes are kept this far off, which is within their reach */
    fix shove_speed;

    int camera_lead, camera_trail, edge_margin;
    fix camera_speed;

    int crate_blows, snack_health, feast_health, food_reach;
    struct size crate;
    int hit_points, food_points, health_bonus, life_bonus, no_continue_bonus;
    int guest_patience;
    int continue_ticks, continue_pause, continue_notice;
    int clear_ticks, victory_ticks, won_ticks, lost_ticks;
};

extern const struct brawler_tuning brawler_tuning;

#define TUNING brawler_tuning

#endif
