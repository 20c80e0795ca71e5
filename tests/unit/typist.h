/* A test player's hands, with a person's limits, on a terminal that reports no key releases:
 * at most eight presses a second, and only the last key repeats, after a delay. What they press
 * goes through the real controls. Their eyes are the test's job: it decides from the state of
 * TYPIST_REACTION_TICKS ago. */
#ifndef TTYCADE_TESTS_TYPIST_H
#define TTYCADE_TESTS_TYPIST_H

#include "arcade/controls/controls.h"
#include "tests/unit/match_rig.h"

#define TYPIST_REACTION_TICKS MILLISECONDS(250)
#define TYPIST_PRESS_TICKS 8 /* between presses: 7.5 a second */
#define TYPIST_REPEAT_DELAY_TICKS MILLISECONDS(500)
#define TYPIST_REPEAT_TICKS 2

struct typist {
    struct controls controls;
    int tick;
    int pressed_at;
    int held; /* a keycode, or KEYCODE_NONE */
};

static inline void typist_start(struct typist *typist, const struct game *game)
{
    *typist = (struct typist){.pressed_at = -TYPIST_PRESS_TICKS};
    controls_start(&typist->controls, game, &default_bindings, 0,
                   (struct device){DEVICE_KEYS, NO_PAD});
    typist->controls.seating = seats_at_start(game->variants, 1, 0);
}

static inline microseconds typist_time(const struct typist *typist)
{
    return (microseconds)typist->tick * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
}

static inline void typist_send(struct typist *typist, int key)
{
    struct event event = {.kind = EVENT_KEY_TYPED, .time = typist_time(typist), .code = key};
    controls_event(&typist->controls, &event);
}

/* Presses and lets go. False, and nothing pressed, if the last press was too recent. */
static inline bool typist_tap(struct typist *typist, int key)
{
    if (typist->tick - typist->pressed_at < TYPIST_PRESS_TICKS) {
        return false;
    }
    typist->pressed_at = typist->tick;
    typist->held = KEYCODE_NONE;
    typist_send(typist, key);
    return true;
}

/* Presses and keeps it down, unless it already is. KEYCODE_NONE lets go. */
static inline void typist_hold(struct typist *typist, int key)
{
    if (key == KEYCODE_NONE || key == typist->held || typist_tap(typist, key)) {
        typist->held = key;
    }
}

/* Ends the tick, and gives its input record. */
static inline struct game_input typist_tick(struct typist *typist)
{
    int repeating_for = typist->tick - typist->pressed_at - TYPIST_REPEAT_DELAY_TICKS;
    if (typist->held != KEYCODE_NONE && repeating_for >= 0 &&
        repeating_for % TYPIST_REPEAT_TICKS == 0) {
        typist_send(typist, typist->held);
    }
    struct game_input input = unpacked(controls_tick(&typist->controls, typist_time(typist)));
    typist->tick++;
    return input;
}

#endif
