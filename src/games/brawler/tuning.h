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

enum brawler_variant {
    BRAWLER_STORY,
    BRAWLER_SURVIVAL,
};

#define BRAWLER_OPTION_HERO 0

/* Heroes, then robots in the order they are met, then bosses. */
enum kind {
    KIND_HERO,
    KIND_JUNO,
    KIND_DRONE,
    KIND_SWATTER,
    KIND_GUARD,
    KIND_ZAPPER,
    KIND_BRUISER,
    KIND_TOW,
    KIND_CAPTAIN,
    KIND_BARON,
    KIND_COUNT,
};

#define FIRST_ROBOT KIND_DRONE
#define FIRST_BOSS KIND_TOW
#define BOSSES (KIND_COUNT - FIRST_BOSS)

enum move {
    MOVE_JAB,
    MOVE_CROSS,
    MOVE_UPPERCUT,
    MOVE_SNAP, /* Juno's chain */
    MOVE_SIDE_KICK,
    MOVE_SPIN,
    MOVE_KICK,
    MOVE_THROW,
    MOVE_BOWL, /* a thrown robot, flying into others */
    MOVE_ESCAPE,
    MOVE_SWING,
    MOVE_TOSS,

    MOVE_PUNCH,
    MOVE_SLAP,
    MOVE_SWAT,
    MOVE_SHOVE,
    MOVE_ZAP,
    MOVE_SMASH,

    MOVE_HOOK,
    MOVE_DRIVE,
    MOVE_STOMP,
    MOVE_SWEEP,
    MOVE_HARPOON,
    MOVE_BASH,
    MOVE_HAMMER,
    MOVE_CHARGE,
    MOVE_SLAM,

    MOVE_CAR,
    MOVE_PRESS,
    MOVE_COUNT,
};

/* What an attack asks of a hero. */
enum tell {
    TELL_NONE,
    TELL_DODGE, /* leave its lane */
    TELL_JUMP,
    TELL_BACK, /* get out of its reach */
    TELL_COUNT,
};

/* The ways of hurting a robot that count as different, for the score. */
enum fighting_style {
    STYLE_NONE,
    STYLE_PUNCH,
    STYLE_KICK,
    STYLE_THROW,
    STYLE_SWING,
    STYLE_TOSS,
};

enum upgrade {
    UPGRADE_HEALTH,
    UPGRADE_POWER,
    UPGRADE_SPEED,
    UPGRADE_REACH,
    UPGRADE_LIFE,
    UPGRADE_COUNT,
};

enum brawler_grade {
    GRADE_S,
    GRADE_A,
    GRADE_B,
    GRADE_C,
};

struct span_of_ticks {
    int least, most;
};

struct kind_rules {
    const char *name;
    int health;
    fix speed;
    struct size body;
    enum move attack; /* a hero's first punch; what a boss does to one who pesters it */
    int range;        /* attacks from this near */
    int stun;         /* after a blow that does not floor it */
    bool armoured;    /* such a blow does not stop its attack */
    int points;
    const char *line; /* how to beat a robot, or what a boss says: up to 36 letters */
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
    fix shot_speed;    /* if it is the shot that hits, and not the fighter */
    fix run_speed;     /* if it crosses the whole view */
    const char *sound; /* as it begins, if not a swish */

    enum fighting_style style;
    enum move follow_up; /* the next in a chain; MOVE_JAB at its end */

    enum tell tell;
    int slower; /* its wind-up, than the level's */
    int range;  /* a boss starts it from this near */
    int daze;   /* of a boss who misses with it */
};

struct level_rules {
    int attackers; /* at once, against one hero */
    int windup;
    int boss_grace; /* added to a boss's wind-up */
    struct span_of_ticks near_think, far_think, rest;
    int attack_chance, press_chance, flank_chance;
    int riposte_chance; /* that a robot gets up swinging at a hero who stands over it */
    int extra_range;
    int speed_percent, damage_percent; /* of all robots but the drone, which never changes */
    int boss_health_percent;
    int boss_guard_percent; /* of a blow gets through to one that is not dazed */
};

/* A boss makes these moves in turn. */
struct routine {
    int length;
    enum move moves[MAX_ROUTINE_MOVES];
};

struct boss_routines {
    struct routine calm, furious;
};

struct hazard_tuning {
    int car_period, press_period;
    int warning;    /* before a car or a press comes */
    int press_rest; /* on its plate */
    int robot_damage_percent;
    int first_road_lane;      /* cars keep off the pavement */
    int gap_width, gap_lanes; /* the pier's gaps start at the far lane */
    fix gap_lip;              /* nobody falls in who is this near its edge */
    int soaking;              /* the health that the water costs a hero */
};

struct survival_tuning {
    int waves_a_kind, waves_a_robot, waves_a_level; /* until there is one more */
    int boss_every, boss_health_percent;
    int growth; /* percent a wave, at first */
    int choice_ticks, choice_pause, choice_quiet, prize_spacing;
    int rest_health; /* given back after each wave */
    int more_health, more_power_percent, more_speed_percent, more_reach;
    int most_upgrades; /* of speed or reach */
    int trophy_waves;
};

struct brawler_bot_tuning {
    int crate_range, kick_range, leap_range;
    int danger_range, boss_range;
    int reaction_ticks;
    struct span_of_ticks pause; /* between punches */
    int hungry_below;
    int lane_trouble, turn_trouble, wait_trouble; /* in reaching a robot, counted as distance */
    /* A roll of 0..99, made this often, picks its moves, so a demonstration shows them all. */
    int roll_ticks;
    int throws_below, leaps_from, escapes_below;
    int lapse_every; /* on a roll that is a multiple of this, it sees no danger */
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
    int landing_ticks, rebuff_ticks; /* helpless after a kick, and after a blow that is blocked */
    struct vec wall_bounce;          /* of a robot that is knocked into the edge of the view */
    int pipe_uses, spanner_uses;

    int most_attackers, turn_ticks;
    int circle_near, circle_far, robot_spacing;
    int cross_over_chance;       /* to circle on the hero's other side */
    int flank_lanes;             /* just out of reach of a hero's fists */
    int post_tenths;             /* of its range: where a robot stands to attack */
    int watcher_lanes;           /* one that only watches keeps clear of others within this many */
    fix nudge;                   /* a tick, between two that crowd each other */
    int elbow_room, elbow_lanes; /* a robot with no turn keeps this clear of a hero */
    int swat_range, swat_windup;
    int guard_turn_ticks;
    int arrival_gap, drop_height, drop_margin;
    fix wings; /* how far outside the view robots start: enough for the widest screens */

    int boss_delay, boss_speech;
    fix boss_drop_x;
    struct boss_routines routines[BOSSES];
    int fury_health_percent; /* below this it is furious */
    int fury_speed_percent, fury_rest;
    int boss_patience; /* it answers this many blows that it has shrugged off */
    int boss_rest, boss_chase_ticks;
    fix crash_rebound, leap_speed;
    int boss_roam;         /* farther than this from the middle, it leaps back */
    int boss_room;         /* heroes are kept this far from its side, which is within their reach */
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
    int variety_points; /* times the number of styles already used in the wave */
    int most_lives_lost[GRADE_C];
    int continue_ticks, continue_pause, continue_notice;
    int clear_ticks, victory_ticks, won_ticks, lost_ticks;

    struct hazard_tuning hazard;
    struct survival_tuning survival;
    struct brawler_bot_tuning bot;
};

extern const struct brawler_tuning brawler_tuning;

#define TUNING brawler_tuning

#endif
