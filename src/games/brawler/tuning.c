#include "games/brawler/tuning.h"

#define MS MILLISECONDS

/* clang-format off */
const struct brawler_tuning brawler_tuning = {
    .kind = {
        [KIND_HERO] = {
            .name = "HERO", .health = 100, .speed = PER_SECOND(120), .body = {.w = 58, .h = 78},
            .attack = MOVE_JAB, .range = 0, .stun = 22, .points = 0,
        },
        [KIND_DRONE] = {
            .name = "DRONE", .health = 100, .speed = PER_SECOND(80), .body = {.w = 58, .h = 78},
            .attack = MOVE_PUNCH, .range = 50, .stun = 36, .points = 200,
        },
        [KIND_ZAPPER] = {
            .name = "ZAPPER", .health = 80, .speed = PER_SECOND(100), .body = {.w = 58, .h = 78},
            .attack = MOVE_ZAP, .range = 230, .stun = 36, .points = 300,
        },
        [KIND_BRUISER] = {
            .name = "BRUISER", .health = 180, .speed = PER_SECOND(60), .body = {.w = 58, .h = 88},
            .attack = MOVE_SMASH, .range = 64, .stun = 30, .armoured = true, .points = 500,
        },
        [KIND_BOSS] = {
            .name = "BARON", .health = 1200, .speed = PER_SECOND(75), .body = {.w = 80, .h = 120},
            .attack = MOVE_HAMMER, .range = 80, .stun = 0, .armoured = true, .points = 5000,
        },
    },
    .move = {
        [MOVE_JAB] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 39, .w = 39, .h = 20},
            .lanes = 1, .damage = 20,
        },
        [MOVE_CROSS] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 39, .w = 44, .h = 20},
            .lanes = 1, .damage = 20, .lunge = FIX(1),
        },
        [MOVE_UPPERCUT] = {
            .ticks = 20, .from = 3, .until = 8, .box = {.x = 0, .y = 39, .w = 46, .h = 50},
            .lanes = 1, .damage = 20, .floors = true, .lunge = FIX(2),
        },
        [MOVE_KICK] = {
            .ticks = 60, .from = 3, .until = 60, .box = {.x = 0, .y = 0, .w = 44, .h = 40},
            .lanes = 1, .damage = 20, .floors = true, .lunge = FIX(3),
        },
        [MOVE_THROW] = {
            .ticks = 24, .from = 12, .until = 12, .lanes = 0, .damage = 40, .floors = true,
            .shielded = true,
        },
        [MOVE_BOWL] = {
            .ticks = 0, .from = 0, .until = 0, .box = {.x = -29, .y = 0, .w = 58, .h = 40},
            .lanes = 1, .damage = 20, .floors = true,
        },
        [MOVE_ESCAPE] = {
            .ticks = 24, .from = 2, .until = 20, .box = {.x = -44, .y = 0, .w = 88, .h = 78},
            .lanes = 1, .damage = 10, .floors = true, .shielded = true,
        },
        [MOVE_PUNCH] = {
            .ticks = 13, .from = 5, .until = 7, .box = {.x = 0, .y = 34, .w = 41, .h = 20},
            .lanes = 0, .damage = 10,
        },
        [MOVE_ZAP] = {
            .ticks = 20, .from = 5, .until = 5, .box = {.x = -8, .y = 38, .w = 16, .h = 10},
            .lanes = 0, .damage = 8, .shot_speed = PER_SECOND(270),
        },
        [MOVE_SMASH] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = 0, .y = 30, .w = 53, .h = 30},
            .lanes = 0, .damage = 18, .floors = true, .lunge = FIX(1),
        },
        [MOVE_HAMMER] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = 0, .y = 30, .w = 66, .h = 45},
            .lanes = 0, .damage = 18, .floors = true, .lunge = FIX(1),
        },
        [MOVE_CHARGE] = {
            .ticks = 240, .from = 0, .until = 240, .box = {.x = 0, .y = 0, .w = 40, .h = 60},
            .lanes = 0, .damage = 20, .floors = true,
        },
        [MOVE_SLAM] = {
            .ticks = 24, .from = 8, .until = 8, .box = {.x = -4, .y = 0, .w = 8, .h = 14},
            .lanes = LANES, .damage = 14, .floors = true, .shot_speed = PER_SECOND(260),
        },
    },
    .level = {
        [LEVEL_EASY] = {
            .attackers = 1, .windup = MS(500), .near_think = {.least = MS(100), .most = MS(500)},
            .far_think = {.least = MS(500), .most = MS(1000)},
            .rest = {.least = MS(200), .most = MS(1000)}, .attack_chance = 50, .press_chance = 33,
            .flank_chance = 20, .extra_range = 0, .speed_percent = 100, .damage_percent = 100,
            .boss_health_percent = 100,
        },
        [LEVEL_NORMAL] = {
            .attackers = 2, .windup = MS(450), .near_think = {.least = MS(20), .most = MS(150)},
            .far_think = {.least = MS(300), .most = MS(600)},
            .rest = {.least = MS(200), .most = MS(800)}, .attack_chance = 80, .press_chance = 70,
            .flank_chance = 55, .extra_range = 12, .speed_percent = 115, .damage_percent = 115,
            .boss_health_percent = 120,
        },
        [LEVEL_HARD] = {
            .attackers = 3, .windup = MS(400), .near_think = {.least = MS(20), .most = MS(100)},
            .far_think = {.least = MS(250), .most = MS(500)},
            .rest = {.least = MS(200), .most = MS(600)}, .attack_chance = 90, .press_chance = 80,
            .flank_chance = 65, .extra_range = 14, .speed_percent = 130, .damage_percent = 130,
            .boss_health_percent = 140,
        },
        [LEVEL_EXPERT] = {
            .attackers = 3, .windup = MS(350), .near_think = {.least = MS(20), .most = MS(50)},
            .far_think = {.least = MS(150), .most = MS(400)},
            .rest = {.least = MS(150), .most = MS(400)}, .attack_chance = 100, .press_chance = 95,
            .flank_chance = 75, .extra_range = 16, .speed_percent = 155, .damage_percent = 175,
            .boss_health_percent = 160,
        },
    },

    .gravity = FIX_RATIO(36, 100), .friction = FIX_RATIO(1, 4),
    .jump_speed = FIX(7), .air_speed = PER_SECOND(150),
    .recoil = FIX_RATIO(3, 2),
    .knock = {.x = FIX(3), .y = FIX(5)}, .hurl = {.x = FIX(7), .y = FIX(2)},
    .arms_length = FIX(50), .muzzle = FIX(36),
    .hit_stop = 4, .heavy_hit_stop = 8, .boss_death_stop = 50,
    .down_ticks = MS(700), .rise_ticks = MS(330), .safe_ticks = SECONDS(1),
    .out_ticks = SECONDS(2), .out_blinks = 10,

    .lives = 3,
    .start_x = FIX(130), .hero_spacing = FIX(50), .drop_safe_ticks = SECONDS(2),
    .press_memory = MS(200),
    .chain_window = MS(500), .combo_window = MS(1500),
    .blows_to_floor = 3, .blow_memory = MS(1200),
    .personal_space = 38, .lean_ticks = 6, .hold_ticks = MS(1500), .lift_height = FIX(56),
    .escape_cost = 8,

    .most_attackers = 3, .turn_ticks = SECONDS(5),
    .circle_near = 110, .circle_far = 200, .robot_spacing = 36,
    .cross_over_chance = 20, .flank_lanes = 2, .post_tenths = 9,
    .watcher_lanes = 3, .nudge = FIX(2),
    .arrival_gap = MS(800), .drop_height = 340, .drop_margin = 90, .wings = FIX(64),

    .boss_delay = SECONDS(2), .boss_drop_x = FIX(420),
    .calm_routine = {.length = 4, .moves = {MOVE_HAMMER, MOVE_CHARGE, MOVE_HAMMER, MOVE_SLAM}},
    .fury_routine = {.length = 5,
                     .moves = {MOVE_SLAM, MOVE_HAMMER, MOVE_HAMMER, MOVE_CHARGE, MOVE_CHARGE}},
    .fury_health_percent = 50, .fury_speed_percent = 140, .fury_rest = MS(350),
    .boss_guard_percent = 50,
    .boss_rest = MS(700), .boss_chase_ticks = SECONDS(3),
    .crash_daze = MS(2600), .slam_daze = MS(1300),
    .charge_speed = PER_SECOND(380), .crash_rebound = FIX(8), .leap_speed = FIX(8),
    .boss_roam = 90, .boss_room = 66,
    .boss_hides_lanes = 5, .boss_crowds_lanes = 2, .shove_speed = FIX(5),

    .camera_lead = 240, .camera_trail = 100, .edge_margin = 40, .camera_speed = FIX(4),

    .crate_blows = 2, .snack_health = 30, .feast_health = 100, .food_reach = 26,
    .food_hop_ticks = 24, .crate = {.w = 40, .h = 60},
    .most_combo_reward = 10, .hit_points = 10, .food_points = 100,
    .health_bonus = 10, .life_bonus = 500, .no_continue_bonus = 2000,
    .continue_ticks = SECONDS(10), .continue_pause = MS(400), .continue_notice = SECONDS(2),
    .clear_ticks = SECONDS(4), .victory_ticks = SECONDS(5),
    .won_ticks = SECONDS(12), .lost_ticks = SECONDS(2),

    .bot = {
        .punch_range = 60, .boss_punch_range = 72, .crate_range = 50,
        .kick_range = 90, .leap_range = 150,
        .danger_range = 100, .shot_warning = 110, .slam_warning = 80,
        .reaction_ticks = MS(200), .pause = {.least = MS(180), .most = MS(280)},
        .hungry_below = 60,
        .lane_trouble = 10, .turn_trouble = 25, .wait_trouble = 150,
        .roll_ticks = SECONDS(2), .throws_below = 25, .leaps_from = 80, .escapes_below = 50,
    },
};
/* clang-format on */
