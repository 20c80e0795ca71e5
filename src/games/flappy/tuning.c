#include "games/flappy/tuning.h"

const struct flappy_tuning flappy_tuning = {
    .sky = 720,
    .speed = 250,
    .night_percent = 50,

    .bird = {.w = 80, .h = 45},
    .box = {.x = FIX_RATIO(80 * 2, 3), .y = FIX_RATIO(45 * 2, 3)},
    .bird_x = {140, 250},
    .start_height = 360,
    .gravity = FIX_RATIO(2400, SECONDS(1) * SECONDS(1)),
    .flap_speed = PER_SECOND(710),
    .wing_ticks = MILLISECONDS(100),
    .nose_up = 30,
    .nose_down = -90,
    .nose_turn = 3,
    .crashed_nose_turn = 9,

    .pipe_width = 96,
    .pipe_spacing = 320,
    .run_up = 760,
    .shortest_pipe = 70,
    .sway_ticks = SECONDS(3),
    .levels =
        {
            [LEVEL_EASY] = {.gap = 282, .step = 110},
            [LEVEL_NORMAL] = {.gap = 240, .step = 150},
            [LEVEL_HARD] = {.gap = 196, .step = 180},
            [LEVEL_EXPERT] = {.gap = 196, .step = 110, .sway = 50},
        },
    .daily_level = LEVEL_NORMAL,

    .glide_ticks = MILLISECONDS(1500),
    .fall_cue_ticks = MILLISECONDS(200),
    .closing_ticks = MILLISECONDS(500),
    .pipes_a_medal = 10,
    .long_drop = 240,
    .safe_clearance = 20,
    .safe_pipes = 5,

    .bot_ready_ticks = MILLISECONDS(750),
    .bot_tap_ticks = MILLISECONDS(200),
    .bot_clearance = 3,
    .lesson_clearance = 28,
    .bot_stamina = 50,
};
