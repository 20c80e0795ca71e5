/* Every number that decides how Hockey plays. Lengths are in table units, times in ticks and speeds
 * in units a tick. */
#ifndef TTYCADE_HOCKEY_TUNING_H
#define TTYCADE_HOCKEY_TUNING_H

#include "core/game.h"

#define TABLE_LENGTH_UNITS 1024
#define TABLE_WIDTH_UNITS 600
#define TABLE_LONG FIX(TABLE_LENGTH_UNITS)
#define TABLE_WIDE FIX(TABLE_WIDTH_UNITS)
#define CENTRE_X (TABLE_LONG / 2)
#define CENTRE_Y (TABLE_WIDE / 2)
#define CORNER_RADIUS FIX(90)
#define GOAL_HALF_WIDTH FIX(130)
#define POST_RADIUS FIX(10)
#define MALLET_RADIUS FIX(50)
#define PUCK_RADIUS FIX(30)
#define CONTACT (MALLET_RADIUS + PUCK_RADIUS)

struct opponent {
    const char *name, *style;
    fix speed;
    int reaction_ticks;
    int aim_error, guard_error; /* at worst, in units */
    int bank_percent;
    fix takes_up_to;  /* the fastest puck that it goes after instead of blocking */
    bool reads_banks; /* it allows for a bounce off a side wall */
    bool picks_side;  /* it shoots for the side of the goal that is open */
};

/* What all the opponents share. */
struct hockey_bot_tuning {
    fix guard_x;
    fix guard_span;    /* to each side of the middle */
    int guard_divisor; /* with no shot coming, it moves across this many times less than the puck */
    fix threat_speed;  /* a puck that comes faster is a shot */
    int farthest_look; /* ticks ahead, when guarding */
    int tiring_ticks;  /* the error in guarding doubles over this much of a rally, so matches end */
    int most_tired;    /* times that error */

    int serve_pause_ticks;
    int soon;             /* it leaves a puck that will be out of its half in this many ticks */
    int lead_ticks;       /* it aims this far ahead of the puck */
    fix post_margin;      /* it aims this far inside a post */
    fix leeway;           /* how far out of reach the place behind the puck may be */
    fix near_miss, berth; /* rather than pass the puck this closely, it goes this far round */
    fix run_up, shortest_run_up; /* between mallet and puck, before a shot */
    fix in_place;                /* near enough to where the run-up starts */
    fix lined_up;                /* the cosine of the worst angle to shoot from */
    fix bite;                    /* how far into the puck it aims */
    int strike_ticks, follow_through_ticks, rest_ticks;
};

struct hockey_tuning {
    fix air_glide, classic_glide; /* the share of its speed that the puck keeps each tick */
    fix wall_bounce, mallet_bounce;
    fix top_puck_speed;
    fix goal_slope; /* so that a puck cannot come to rest out of reach in a goal */

    fix top_mallet_speed, key_speed;
    fix near_puck;      /* farther from it than this, a mallet catches up with its finger... */
    fix slack_taken_up; /* ...by this much a tick */
    int armed_ticks;    /* the strike key waits this long for the puck to come within reach */
    fix lunge_speed, lunge_reach;
    int lunge_ticks;
    fix lunge_lead; /* ticks ahead of the puck */
    fix lunge_curl;

    int winning_score;
    int clock_ticks, clock_warning_ticks;
    int goal_ticks, foul_ticks, victory_ticks;

    struct opponent opponents[LEVEL_COUNT];
    struct hockey_bot_tuning bot;
};

extern const struct hockey_tuning hockey_tuning;

#endif
