#include "games/brawler/tuning.h"

#define MS MILLISECONDS

/* clang-format off */
const struct brawler_tuning brawler_tuning = {
    .kind = {
        [KIND_HERO] = {
            .name = "ROOK", .health = 100, .speed = PER_SECOND(120), .body = {.w = 58, .h = 78},
            .attack = MOVE_JAB, .stun = 22,
        },
        [KIND_JUNO] = {
            .name = "JUNO", .health = 100, .speed = PER_SECOND(144), .body = {.w = 58, .h = 84},
            .attack = MOVE_SNAP, .stun = 22,
        },
        [KIND_DRONE] = {
            .name = "DRONE", .health = 100, .speed = PER_SECOND(80), .body = {.w = 58, .h = 78},
            .attack = MOVE_PUNCH, .range = 50, .stun = 36, .points = 200,
            .line = "HIT IT BEFORE IT HITS YOU",
        },
        [KIND_SWATTER] = {
            .name = "SWATTER", .health = 160, .speed = PER_SECOND(75), .body = {.w = 58, .h = 98},
            .attack = MOVE_SLAP, .range = 66, .stun = 36, .points = 300,
            .line = "IT SWATS JUMPERS. STAY LOW!",
        },
        [KIND_GUARD] = {
            .name = "GUARD", .health = 160, .speed = PER_SECOND(65), .body = {.w = 58, .h = 78},
            .attack = MOVE_SHOVE, .range = 54, .stun = 36, .points = 400,
            .line = "WALK INTO IT, THEN PUNCH TO THROW",
        },
        [KIND_ZAPPER] = {
            .name = "ZAPPER", .health = 100, .speed = PER_SECOND(100), .body = {.w = 58, .h = 78},
            .attack = MOVE_ZAP, .range = 230, .stun = 36, .points = 300,
            .line = "IT SHOOTS. STEP UP OR DOWN!",
        },
        [KIND_BRUISER] = {
            .name = "BRUISER", .health = 220, .speed = PER_SECOND(60), .body = {.w = 58, .h = 88},
            .attack = MOVE_SMASH, .range = 64, .stun = 30, .armoured = true, .points = 500,
            .line = "PUNCHES WON'T STOP IT. DODGE!",
        },
        [KIND_TOW] = {
            .name = "TOW JOB", .health = 900, .speed = PER_SECOND(80), .body = {.w = 96, .h = 120},
            .attack = MOVE_STOMP, .armoured = true, .points = 2000,
            .line = "\"YOU CAN'T PARK THERE.\"",
        },
        [KIND_CAPTAIN] = {
            .name = "CAPTAIN RUST", .health = 1300, .speed = PER_SECOND(70),
            .body = {.w = 88, .h = 124}, .attack = MOVE_BASH, .armoured = true, .points = 3000,
            .line = "\"ALL ASHORE THAT'S GOING UNDER!\"",
        },
        [KIND_BARON] = {
            .name = "BARON", .health = 1700, .speed = PER_SECOND(75), .body = {.w = 80, .h = 120},
            .attack = MOVE_HAMMER, .armoured = true, .points = 5000,
            .line = "\"FIFTY ROBOTS! I KEPT THE RECEIPTS.\"",
        },
    },
    .move = {
        [MOVE_JAB] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 39, .w = 39, .h = 20},
            .lanes = 1, .damage = 20, .style = STYLE_PUNCH, .follow_up = MOVE_CROSS,
        },
        [MOVE_CROSS] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 39, .w = 44, .h = 20},
            .lanes = 1, .damage = 20, .lunge = FIX(1), .style = STYLE_PUNCH,
            .follow_up = MOVE_UPPERCUT,
        },
        [MOVE_UPPERCUT] = {
            .ticks = 20, .from = 3, .until = 8, .box = {.x = 0, .y = 39, .w = 46, .h = 50},
            .lanes = 1, .damage = 20, .floors = true, .lunge = FIX(2), .style = STYLE_PUNCH,
        },
        [MOVE_SNAP] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 34, .w = 54, .h = 20},
            .lanes = 1, .damage = 18, .style = STYLE_PUNCH, .follow_up = MOVE_SIDE_KICK,
        },
        [MOVE_SIDE_KICK] = {
            .ticks = 8, .from = 3, .until = 4, .box = {.x = 0, .y = 34, .w = 58, .h = 20},
            .lanes = 1, .damage = 18, .lunge = FIX(1), .style = STYLE_PUNCH,
            .follow_up = MOVE_SPIN,
        },
        [MOVE_SPIN] = {
            .ticks = 20, .from = 3, .until = 10, .box = {.x = -44, .y = 34, .w = 104, .h = 30},
            .lanes = 1, .damage = 20, .floors = true, .lunge = FIX(1), .style = STYLE_PUNCH,
        },
        [MOVE_KICK] = {
            .ticks = 60, .from = 3, .until = 60, .box = {.x = 0, .y = 0, .w = 44, .h = 40},
            .lanes = 1, .damage = 20, .floors = true, .lunge = FIX(3), .style = STYLE_KICK,
        },
        [MOVE_THROW] = {
            .ticks = 24, .from = 12, .until = 12, .lanes = 0, .damage = 40, .floors = true,
            .shielded = true, .style = STYLE_THROW,
        },
        [MOVE_BOWL] = {
            .ticks = 0, .from = 0, .until = 0, .box = {.x = -29, .y = 0, .w = 58, .h = 40},
            .lanes = 1, .damage = 20, .floors = true, .style = STYLE_THROW,
        },
        [MOVE_ESCAPE] = {
            .ticks = 24, .from = 2, .until = 20, .box = {.x = -44, .y = 0, .w = 88, .h = 78},
            .lanes = 1, .damage = 10, .floors = true, .shielded = true, .sound = "brawler.escape",
        },
        [MOVE_SWING] = {
            .ticks = 24, .from = 7, .until = 10, .box = {.x = 0, .y = 30, .w = 66, .h = 40},
            .lanes = 1, .damage = 40, .floors = true, .style = STYLE_SWING, .sound = "brawler.pipe",
        },
        [MOVE_TOSS] = {
            .ticks = 16, .from = 6, .until = 6, .box = {.x = -10, .y = 36, .w = 20, .h = 20},
            .lanes = 1, .damage = 50, .floors = true, .shot_speed = PER_SECOND(420),
            .style = STYLE_TOSS, .sound = "brawler.toss",
        },

        [MOVE_PUNCH] = {
            .ticks = 13, .from = 5, .until = 7, .box = {.x = 0, .y = 34, .w = 41, .h = 20},
            .lanes = 0, .damage = 10, .tell = TELL_DODGE,
        },
        [MOVE_SLAP] = {
            .ticks = 16, .from = 5, .until = 7, .box = {.x = 0, .y = 34, .w = 58, .h = 20},
            .lanes = 0, .damage = 10, .tell = TELL_DODGE,
        },
        [MOVE_SWAT] = {
            .ticks = 22, .from = 1, .until = 14, .box = {.x = -24, .y = 84, .w = 84, .h = 60},
            .lanes = 1, .damage = 16, .floors = true, .sound = "brawler.swat",
        },
        [MOVE_SHOVE] = {
            .ticks = 20, .from = 5, .until = 8, .box = {.x = 0, .y = 20, .w = 44, .h = 40},
            .lanes = 0, .damage = 12, .floors = true, .lunge = FIX(1), .tell = TELL_DODGE,
        },
        [MOVE_ZAP] = {
            .ticks = 20, .from = 5, .until = 5, .box = {.x = -8, .y = 38, .w = 16, .h = 10},
            .lanes = 0, .damage = 8, .shot_speed = PER_SECOND(270), .tell = TELL_DODGE,
        },
        [MOVE_SMASH] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = 0, .y = 30, .w = 53, .h = 30},
            .lanes = 0, .damage = 18, .floors = true, .lunge = FIX(1), .tell = TELL_DODGE,
        },

        [MOVE_HOOK] = {
            .ticks = 22, .from = 6, .until = 9, .box = {.x = 0, .y = 38, .w = 172, .h = 20},
            .lanes = 0, .damage = 16, .floors = true,
            .tell = TELL_DODGE, .slower = MS(100), .range = 150, .daze = MS(2000),
        },
        [MOVE_DRIVE] = {
            .ticks = 240, .from = 0, .until = 240, .box = {.x = 0, .y = 0, .w = 40, .h = 80},
            .lanes = 0, .damage = 18, .floors = true, .run_speed = PER_SECOND(340),
            .sound = "brawler.engine",
            .tell = TELL_DODGE, .slower = MS(100), .range = 533, .daze = MS(2800),
        },
        [MOVE_STOMP] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = -64, .y = 0, .w = 128, .h = 100},
            .lanes = 2, .damage = 16, .floors = true,
            .tell = TELL_BACK, .slower = MS(150), .range = 80, .daze = MS(2000),
        },
        [MOVE_SWEEP] = {
            .ticks = 24, .from = 3, .until = 8, .box = {.x = -108, .y = 0, .w = 216, .h = 14},
            .lanes = 3, .damage = 18, .floors = true,
            .tell = TELL_JUMP, .slower = MS(100), .range = 90, .daze = MS(2000),
        },
        [MOVE_HARPOON] = {
            .ticks = 28, .from = 5, .until = 5, .box = {.x = -40, .y = 54, .w = 40, .h = 10},
            .lanes = 0, .damage = 18, .floors = true, .shot_speed = PER_SECOND(540),
            .tell = TELL_DODGE, .slower = MS(50), .range = 200, .daze = MS(2000),
        },
        [MOVE_BASH] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = 0, .y = 0, .w = 84, .h = 110},
            .lanes = 2, .damage = 22, .floors = true,
            .tell = TELL_BACK, .slower = MS(300), .range = 80, .daze = MS(1900),
        },
        [MOVE_HAMMER] = {
            .ticks = 25, .from = 8, .until = 11, .box = {.x = 0, .y = 0, .w = 72, .h = 110},
            .lanes = 2, .damage = 22, .floors = true, .lunge = FIX(1),
            .tell = TELL_BACK, .slower = MS(250), .range = 80, .daze = MS(1700),
        },
        [MOVE_CHARGE] = {
            .ticks = 240, .from = 0, .until = 240, .box = {.x = 0, .y = 0, .w = 40, .h = 80},
            .lanes = 0, .damage = 22, .floors = true, .run_speed = PER_SECOND(380),
            .tell = TELL_DODGE, .slower = MS(70), .range = 533, .daze = MS(2600),
        },
        [MOVE_SLAM] = {
            .ticks = 24, .from = 8, .until = 8, .box = {.x = -4, .y = 0, .w = 8, .h = 14},
            .lanes = LANES, .damage = 18, .floors = true, .shot_speed = PER_SECOND(320),
            .tell = TELL_JUMP, .slower = 0, .range = 533, .daze = MS(1900),
        },

        [MOVE_CAR] = {
            .box = {.x = -50, .y = 0, .w = 100, .h = 50}, .lanes = 0, .damage = 15, .floors = true,
            .run_speed = PER_SECOND(540), .tell = TELL_DODGE,
        },
        [MOVE_PRESS] = {
            .box = {.x = -10, .y = 0, .w = 20, .h = 200}, .lanes = 1, .damage = 20, .floors = true,
            .tell = TELL_BACK,
        },
    },
    .level = {
        [LEVEL_EASY] = {
            .attackers = 1, .windup = MS(500), .near_think = {.least = MS(100), .most = MS(500)},
            .far_think = {.least = MS(500), .most = MS(1000)},
            .rest = {.least = MS(200), .most = MS(1000)}, .attack_chance = 50, .press_chance = 33,
            .flank_chance = 20, .extra_range = 0, .speed_percent = 100, .damage_percent = 100,
            .boss_health_percent = 100, .boss_guard_percent = 40, .boss_grace = MS(100),
        },
        [LEVEL_NORMAL] = {
            .attackers = 2, .windup = MS(420), .near_think = {.least = MS(20), .most = MS(150)},
            .far_think = {.least = MS(300), .most = MS(600)},
            .rest = {.least = MS(200), .most = MS(800)}, .attack_chance = 80, .press_chance = 70,
            .riposte_chance = 70,
            .flank_chance = 55, .extra_range = 12, .speed_percent = 115, .damage_percent = 170,
            .boss_health_percent = 130, .boss_guard_percent = 20,
        },
        [LEVEL_HARD] = {
            .attackers = 3, .windup = MS(385), .near_think = {.least = MS(20), .most = MS(100)},
            .far_think = {.least = MS(250), .most = MS(500)},
            .rest = {.least = MS(200), .most = MS(600)}, .attack_chance = 90, .press_chance = 80,
            .riposte_chance = 85,
            .flank_chance = 65, .extra_range = 14, .speed_percent = 130, .damage_percent = 200,
            .boss_health_percent = 145, .boss_guard_percent = 15,
        },
        [LEVEL_EXPERT] = {
            .attackers = 3, .windup = MS(350), .near_think = {.least = MS(20), .most = MS(50)},
            .far_think = {.least = MS(150), .most = MS(400)},
            .rest = {.least = MS(150), .most = MS(400)}, .attack_chance = 100, .press_chance = 95,
            .riposte_chance = 100,
            .flank_chance = 75, .extra_range = 16, .speed_percent = 155, .damage_percent = 240,
            .boss_health_percent = 160, .boss_guard_percent = 10,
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
    .landing_ticks = MS(350), .rebuff_ticks = MS(250),
    .wall_bounce = {.x = FIX(5), .y = FIX(6)},
    .pipe_uses = 6, .spanner_uses = 3,

    .most_attackers = 3, .turn_ticks = SECONDS(5),
    .circle_near = 110, .circle_far = 200, .robot_spacing = 36,
    .cross_over_chance = 20, .flank_lanes = 2, .post_tenths = 9,
    .watcher_lanes = 3, .nudge = FIX(2),
    .elbow_room = 56, .elbow_lanes = 4,
    .swat_range = 170, .swat_windup = MS(350), .guard_turn_ticks = MS(900),
    .arrival_gap = MS(800), .drop_height = 340, .drop_margin = 90, .wings = FIX(64),

    .boss_delay = SECONDS(2), .boss_speech = MS(3500), .boss_drop_x = FIX(420),
    .routines = {
        { /* Tow Job */
            .calm = {.length = 3, .moves = {MOVE_HOOK, MOVE_STOMP, MOVE_DRIVE}},
            .furious = {.length = 5,
                        .moves = {MOVE_STOMP, MOVE_HOOK, MOVE_STOMP, MOVE_DRIVE, MOVE_DRIVE}},
        },
        { /* Captain Rust */
            .calm = {.length = 3, .moves = {MOVE_SWEEP, MOVE_HARPOON, MOVE_BASH}},
            .furious = {.length = 5,
                        .moves = {MOVE_HARPOON, MOVE_HARPOON, MOVE_SWEEP, MOVE_BASH, MOVE_SWEEP}},
        },
        { /* the Baron */
            .calm = {.length = 4, .moves = {MOVE_HAMMER, MOVE_CHARGE, MOVE_HAMMER, MOVE_SLAM}},
            .furious = {.length = 5,
                        .moves = {MOVE_SLAM, MOVE_HAMMER, MOVE_HAMMER, MOVE_CHARGE, MOVE_CHARGE}},
        },
    },
    .fury_health_percent = 50, .fury_speed_percent = 140, .fury_rest = MS(350),
    .boss_patience = 2,
    .boss_rest = MS(700), .boss_chase_ticks = SECONDS(3),
    .crash_rebound = FIX(8), .leap_speed = FIX(8),
    .boss_roam = 90, .boss_room = 26,
    .boss_hides_lanes = 5, .boss_crowds_lanes = 2, .shove_speed = FIX(5),

    .camera_lead = 240, .camera_trail = 100, .edge_margin = 48, .camera_speed = FIX(4),

    .crate_blows = 2, .snack_health = 30, .feast_health = 100, .food_reach = 26,
    .food_hop_ticks = 24, .crate = {.w = 40, .h = 60},
    .most_combo_reward = 10, .hit_points = 10, .food_points = 100,
    .health_bonus = 10, .life_bonus = 500, .no_continue_bonus = 2000,
    .variety_points = 200,
    .most_lives_lost = {[GRADE_S] = 0, [GRADE_A] = 3, [GRADE_B] = 7},
    .continue_ticks = SECONDS(10), .continue_pause = MS(400), .continue_notice = SECONDS(2),
    .clear_ticks = SECONDS(6), .victory_ticks = SECONDS(8),
    .won_ticks = SECONDS(15), .lost_ticks = SECONDS(2),

    .hazard = {
        .car_period = SECONDS(7), .press_period = SECONDS(4), .warning = MS(1300),
        .press_rest = MS(400), .robot_damage_percent = 300,
        .first_road_lane = 2,
        .gap_width = 96, .gap_lanes = 3, .gap_lip = FIX(10), .soaking = 20,
    },
    .survival = {
        .waves_a_kind = 2, .waves_a_robot = 3, .waves_a_level = 6,
        .boss_every = 5, .boss_health_percent = 50,
        .growth = 2,
        .choice_ticks = SECONDS(15), .choice_pause = MS(1500), .choice_quiet = MS(600),
        .prize_spacing = 140,
        .rest_health = 25,
        .more_health = 20, .more_power_percent = 20, .more_speed_percent = 10, .more_reach = 6,
        .most_upgrades = 4, .trophy_waves = 10,
    },
    .bot = {
        .crate_range = 50,
        .kick_range = 90, .leap_range = 150,
        .danger_range = 100, .boss_range = 120,
        .reaction_ticks = MS(200), .pause = {.least = MS(180), .most = MS(280)},
        .hungry_below = 60,
        .lane_trouble = 10, .turn_trouble = 25, .wait_trouble = 150,
        .roll_ticks = SECONDS(2), .throws_below = 25, .leaps_from = 80, .escapes_below = 50,
        .lapse_every = 5,
    },
};
/* clang-format on */
