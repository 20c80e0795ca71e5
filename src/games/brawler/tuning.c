#include "games/brawler/tuning.h"

#define MS MILLISECONDS

/* clang-format off */
const struct brawler_tuning brawler_tuning = {
    .kind = {
        /*                name       health speed            body       attack       range stun armour points */
        [KIND_HERO]    = {"HERO",    100,  PER_SECOND(120), {58, 78},  MOVE_JAB,    0,   22, false, 0},
        [KIND_DRONE]   = {"DRONE",   100,  PER_SECOND(80),  {58, 78},  MOVE_PUNCH,  50,  36, false, 200},
        [KIND_ZAPPER]  = {"ZAPPER",  80,   PER_SECOND(100), {58, 78},  MOVE_ZAP,    230, 36, false, 300},
        [KIND_BRUISER] = {"BRUISER", 180,  PER_SECOND(60),  {58, 88},  MOVE_SMASH,  64,  30, true,  500},
        [KIND_BOSS]    = {"BARON",   1200, PER_SECOND(75),  {80, 120}, MOVE_HAMMER, 80,  0,  true,  5000},
    },
    .move = {
        /*                 ticks from until box              lanes damage */
        [MOVE_JAB]      = {8,   3,  4,   {0, 39, 39, 20},   1, 20},
        [MOVE_CROSS]    = {8,   3,  4,   {0, 39, 44, 20},   1, 20, .lunge = FIX(1)},
        [MOVE_UPPERCUT] = {20,  3,  8,   {0, 39, 46, 50},   1, 20, .floors = true, .lunge = FIX(2)},
        [MOVE_KICK]     = {60,  3,  60,  {0, 0, 44, 40},    1, 20, .floors = true, .lunge = FIX(3)},
        [MOVE_THROW]    = {24,  12, 12,  {0},               0, 40, .floors = true, .shielded = true},
        [MOVE_BOWL]     = {0,   0,  0,   {-29, 0, 58, 40},  1, 20, .floors = true},
        [MOVE_ESCAPE]   = {24,  2,  20,  {-44, 0, 88, 78},  1, 10, .floors = true, .shielded = true},
        [MOVE_PUNCH]    = {13,  5,  7,   {0, 34, 41, 20},   0, 10},
        [MOVE_ZAP]      = {20,  5,  5,   {-8, 38, 16, 10},  0, 8,  .shot_speed = PER_SECOND(270)},
        [MOVE_SMASH]    = {25,  8,  11,  {0, 30, 53, 30},   0, 18, .floors = true, .lunge = FIX(1)},
        [MOVE_HAMMER]   = {25,  8,  11,  {0, 30, 66, 45},   0, 18, .floors = true, .lunge = FIX(1)},
        [MOVE_CHARGE]   = {240, 0,  240, {0, 0, 40, 60},    0, 20, .floors = true},
        [MOVE_SLAM]     = {24,  8,  8,   {-4, 0, 8, 14},    LANES, 14, .floors = true,
                           .shot_speed = PER_SECOND(260)},
    },
    .level = {
        /*               attackers, wind-up; thinks when near, and when far; rests after a blow;
         *               chances to attack, press and flank; extra range; speed, damage, boss health */
        [LEVEL_EASY]   = {1, MS(500), {MS(100), MS(500)}, {MS(500), MS(1000)}, {MS(200), MS(1000)},
                          50, 33, 20, 0, 100, 100, 100},
        [LEVEL_NORMAL] = {2, MS(450), {MS(20), MS(150)}, {MS(300), MS(600)}, {MS(200), MS(800)},
                          80, 70, 55, 12, 115, 115, 120},
        [LEVEL_HARD]   = {3, MS(400), {MS(20), MS(100)}, {MS(250), MS(500)}, {MS(200), MS(600)},
                          90, 80, 65, 14, 130, 130, 140},
        [LEVEL_EXPERT] = {3, MS(350), {MS(20), MS(50)}, {MS(150), MS(400)}, {MS(150), MS(400)},
                          100, 95, 75, 16, 155, 175, 160},
    },

    .gravity = FIX_RATIO(36, 100), .friction = FIX_RATIO(1, 4),
    .jump_speed = FIX(7), .air_speed = PER_SECOND(150),
    .recoil = FIX_RATIO(3, 2), .knock = {FIX(3), FIX(5)}, .hurl = {FIX(7), FIX(2)},
    .hit_stop = 4, .heavy_hit_stop = 8,
    .down_ticks = MS(700), .rise_ticks = MS(330), .safe_ticks = SECONDS(1),
    .out_ticks = SECONDS(2), .out_blinks = 10,

    .lives = 3,
    .press_memory = MS(200),
    .chain_window = MS(500), .combo_window = MS(1500),
    .blows_to_floor = 3, .blow_memory = MS(1200),
    .personal_space = 38, .lean_ticks = 6, .hold_ticks = MS(1500),
    .escape_cost = 8,

    .most_attackers = 3, .turn_ticks = SECONDS(5),
    .circle_near = 110, .circle_far = 200, .robot_spacing = 36,
    .arrival_gap = MS(800), .drop_height = 340,

    .boss_guard_percent = 50,
    .boss_rest = MS(700), .boss_chase_ticks = SECONDS(3),
    .crash_daze = MS(2600), .slam_daze = MS(1300),
    .charge_speed = PER_SECOND(380), .crash_rebound = FIX(8), .leap_speed = FIX(8),
    .boss_roam = 90, .boss_room = 66, .shove_speed = FIX(5),

    .camera_lead = 240, .camera_trail = 100, .edge_margin = 40, .camera_speed = FIX(4),

    .crate_blows = 2, .snack_health = 30, .feast_health = 100, .food_reach = 26, .crate = {40, 60},
    .hit_points = 10, .food_points = 100,
    .health_bonus = 10, .life_bonus = 500, .no_continue_bonus = 2000,
    .guest_patience = SECONDS(6),
    .continue_ticks = SECONDS(10), .continue_pause = MS(400), .continue_notice = SECONDS(2),
    .clear_ticks = SECONDS(4), .victory_ticks = SECONDS(5),
    .won_ticks = SECONDS(12), .lost_ticks = SECONDS(2),
};
/* clang-format on */
