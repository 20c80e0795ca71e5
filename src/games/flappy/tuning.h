/* Every number that decides how Flappy plays. Lengths are in world units and times in ticks. */
#ifndef TTYCADE_FLAPPY_TUNING_H
#define TTYCADE_FLAPPY_TUNING_H

#include "core/game.h"

struct flappy_level {
    int gap;
    int step; /* the most that a gap lies above or below the one before */
    int sway; /* how far each gap drifts either way */
};

struct flappy_tuning {
    int sky;
    int speed; /* of pipes and floor, a second */
    int night_percent;

    struct size bird;
    struct vec box; /* the part of the bird that collides */
    int bird_x[MAX_PLAYERS];
    int start_height;
    fix gravity, flap_speed;
    int wing_ticks;
    int nose_up, nose_down;           /* degrees */
    int nose_turn, crashed_nose_turn; /* degrees for each tick of falling */

    int pipe_width, pipe_spacing;
    int run_up;
    int shortest_pipe; /* no gap comes nearer than this to the floor or the top */
    int sway_ticks;
    struct flappy_level levels[LEVEL_COUNT];
    enum level daily_level;

    int glide_ticks; /* how long a racer who has not yet flapped is held up */
    int fall_cue_ticks;
    int closing_ticks; /* from the last bird landing to the end panel */
    int pipes_a_medal;
    int long_drop;                  /* from the top of an arc to the next flap, for a trophy */
    int safe_clearance, safe_pipes; /* so much room, at so many pipes in a row, for another */

    int bot_ready_ticks;
    int bot_tap_ticks; /* between flaps, at least */
    int bot_clearance; /* kept between its box and the lower pipe */
    int lesson_clearance;
    int bot_stamina; /* pipes before its attention starts to wander */
};

extern const struct flappy_tuning flappy_tuning;

#endif
