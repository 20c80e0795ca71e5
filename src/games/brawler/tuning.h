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

#define MAX_ROUTINE_MOVES 5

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

/* The boss makes these moves in turn. */
struct routine {
    int length;
    enum move moves[MAX_ROUTINE_MOVES];
};

struct brawler_bot_tuning {
    int punch_range, boss_punch_range, crate_range, kick_range, leap_range;
    int danger_range, shot_warning, slam_warning;
    int reaction_ticks;
    struct span_of_ticks pause; /* between punches */
    int hungry_below;
    int lane_trouble, turn_trouble, wait_trouble; /* in reaching a robot, counted as distance */
    /* A roll of 0..99, made this often, picks its moves, so a demonstration shows them all. */
    int roll_ticks;
    int throws_below, leaps_from, escapes_below;
};

struct brawler_tuning {
    struct kind_rules kind[KIND_COUNT];
    struct move_rules move[MOVE_COUNT];
    struct level_rules level[LEVEL_COUNT];

    fix gravity, friction, jump_speed, air_speed;
    fix recoil;             /* from a light blow */
    struct vec knock, hurl; /* from a heavy one, and from a throw: along and up */
    fix arms_length;        /* a robot that is hit from nearer slides out to here */
    fix muzzle;             /* shots start this far ahead */
    int hit_stop, heavy_hit_stop, boss_death_stop;
    int down_ticks, rise_ticks, safe_ticks;
    int out_ticks, out_blinks;

    int lives;
    fix start_x, hero_spacing;
    int drop_safe_ticks; /* for a hero who drops in */
    int press_memory;    /* a press waits this long for the hero to be free */
    int chain_window, combo_window;
    int blows_to_floor, blow_memory; /* so many in a row floor a hero, which ends a mobbing */
    int personal_space, lean_ticks, hold_ticks;
    fix lift_height;
    int escape_cost;

    int most_attackers, turn_ticks;
    int circle_near, circle_far, robot_spacing;
    int cross_over_chance; /* to circle on the hero's other side */
    int flank_lanes;       /* just out of reach of a hero's fists */
    int post_tenths;       /* of its range: where a robot stands to attack */
    int watcher_lanes;     /* one that only watches keeps clear of others within this many */
    fix nudge;             /* a tick, between two that crowd each other */
    int arrival_gap, drop_height, drop_margin;
    fix wings; /* how far outside the view robots start: enough for the widest screens */

    int boss_delay;
    fix boss_drop_x;
    struct routine calm_routine, fury_routine;
    int fury_health_percent; /* below this it is furious */
    int fury_speed_percent, fury_rest;
    int boss_guard_percent; /* of a blow gets through, unless it is dazed */
    int boss_rest, boss_chase_ticks, crash_daze, slam_daze;
    fix charge_speed, crash_rebound, leap_speed;
    int boss_roam;         /* farther than this from the middle, it leaps back */
    int boss_room;         /* heroes are kept this far off, which is within their reach */
    int boss_hides_lanes;  /* it hides a hero who is this many lanes behind it */
    int boss_crowds_lanes; /* a hero can walk past this many lanes off */
    fix shove_speed;

    int camera_lead, camera_trail, edge_margin;
    fix camera_speed;

    int crate_blows, snack_health, feast_health, food_reach;
    int food_hop_ticks; /* out of its crate: it cannot be eaten before it has been seen */
    struct size crate;
    int most_combo_reward; /* times the points for a hit */
    int hit_points, food_points, health_bonus, life_bonus, no_continue_bonus;
    int continue_ticks, continue_pause, continue_notice;
    int clear_ticks, victory_ticks, won_ticks, lost_ticks;

    struct brawler_bot_tuning bot;
};

extern const struct brawler_tuning brawler_tuning;

#define TUNING brawler_tuning

#endif
