/* The numbers that decide how Hockey plays; each opponent's own are in opponents.c. Lengths are in
 * table units, times in ticks and speeds in units a tick. */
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

#define LUNGE_TICKS 7

struct strike_tuning {
    fix speed;              /* of the lunge and the recoil */
    int power[LUNGE_TICKS]; /* per cent, by the tick of the lunge in which it meets the puck */
    fix shot_speed;         /* at full power */
    fix lead;               /* it goes for where the puck will be in this many ticks */
    int widest_degrees;     /* from straight ahead */
    int stun_ticks;
    int aim_ticks;           /* a direction still aims a strike this long after it ends */
    fix bend;                /* the most that aiming turns a shot, as the chord of the angle... */
    fix bend_share;          /* ...and the share of the turn that it makes, so place still tells */
    fix telling_bend;        /* a shot that is turned this far is hard for a bot to read */
    fix corner, bank_corner; /* how far from the middle of the goal a shot is aimed */
};

/* What all the opponents share. */
struct hockey_bot_tuning {
    fix threat_speed;           /* a puck that comes faster is a shot */
    int farthest_look;          /* ticks ahead, when guarding */
    int tiring;                 /* units of error, at worst, for each shot beyond its stamina */
    int return_percent;         /* of its error, for a puck that is only sent back */
    fix lean;                   /* towards a side that it expects a shot on */
    fix same_place, same_speed; /* two shots that differ by less are the same */
    int fooling_serves;         /* once so many have scored, none sends it the wrong way */
    fix meeting_reach;          /* how far from its goal it meets a shot that it is wary of */

    fix dodged_speed; /* it keeps its back clear of a puck that is faster */
    fix glance;       /* a touch that is no farther forward on its mallet may go in */
    fix sidestep;     /* how far it goes to avoid one */

    int serve_pause_ticks; /* at least */
    int soon;              /* it leaves a puck that will be out of its half in this many ticks */
    fix leeway;            /* how far out of reach the place behind the puck may be */
    fix near_miss, berth;  /* rather than pass the puck this closely, it goes this far round */
    fix gap_leeway;        /* how far from its chosen distance it will strike */
    fix sweet_gap;         /* between mallet and puck, for full power */
    fix clear;             /* a shot that passes the other mallet by this much is open */
    fix special_speed;     /* the fastest puck that it will take its time over */
    fix feint;             /* how far it faces away from a disguised shot */
    int tell_ticks;
    int rest_ticks;
};

struct hockey_tuning {
    fix air_glide, classic_glide; /* the share of its speed that the puck keeps each tick */
    fix wall_bounce, mallet_bounce, bumper_bounce;
    fix top_puck_speed;
    fix controlled_speed;   /* a shot at a slower puck has been set up */
    fix goal_slope;         /* so that a puck cannot come to rest out of reach in a goal */
    int straight_crossings; /* after so many in a row, a draught... */
    fix draught;            /* ...gives the puck this speed sideways */

    fix top_mallet_speed, key_speed;
    fix near_puck;      /* farther from it than this, a mallet catches up with its finger... */
    fix slack_taken_up; /* ...by this much a tick */
    fix shaking_stroke; /* to turn back after going so far across the table... */
    int turn_ticks;     /* ...takes this long to get over... */
    int dizzy_ticks;    /* ...and a mallet with more than this to get over is stunned */
    struct strike_tuning strike;

    int ladder_score;
    int clock_ticks, clock_warning_ticks;
    int point_ticks; /* with no goal for this long, whoever had the puck more forfeits a point */
    int goal_ticks, foul_ticks, victory_ticks;
    int card_ticks, card_deaf_ticks;
    int replay_after_ticks, replay_slowness;
    int goals_between_replays;
    fix fine_speed, rocket_speed;
    int lined_up_ticks; /* a shot this soon after a move across the table was aimed */
    int comeback;

    struct hockey_bot_tuning bot;
};

extern const struct hockey_tuning hockey_tuning;

#endif
