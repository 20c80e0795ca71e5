/* The controls, with a hockey match to act on what they make of events. */
#ifndef TTYCADE_TESTS_CONTROLS_RIG_H
#define TTYCADE_TESTS_CONTROLS_RIG_H

#include "arcade/controls/controls.h"
#include "games/hockey/view.h"
#include "tests/unit/hockey_rig.h"

#define MS ((microseconds)MICROSECONDS_PER_MS)

struct rig {
    struct controls controls;
    struct hockey hockey;
    int tick;
};

static inline struct rig rig_of(int people)
{
    struct rig rig = {.hockey = match_of(people, LEVEL_EASY, 1)};
    controls_start(&rig.controls, &hockey_game, &default_bindings, 0,
                   (struct device){DEVICE_KEYS, NO_PAD});
    rig.controls.seating = rig.hockey.seating;
    rig.controls.can_join = people == 1;
    rig.controls.view = (struct viewport){.stage = {400, 240},
                                          .visible = {0, 0, 400, 240},
                                          .grain = PLACE(1, 1),
                                          .letter = PLACE(6, 10)};
    return rig;
}

static inline microseconds time_of(int tick)
{
    return (microseconds)tick * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
}

static inline struct game_input run(struct rig *rig, int ticks)
{
    struct game_input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = unpacked(controls_tick(&rig->controls, time_of(rig->tick++)));
        play_tick(&rig->hockey, input);
    }
    return input;
}

static inline void send_key(struct rig *rig, enum event_kind kind, int code)
{
    controls_event(&rig->controls,
                   &(struct event){.kind = kind, .code = code, .time = time_of(rig->tick)});
}

/* `on_table` is in table units. */
static inline void send_touch_at(struct rig *rig, enum event_kind kind, int id, struct vec on_table,
                                 microseconds time)
{
    struct rect box = hockey_fit_field(&rig->controls.view, 0, false).box;
    struct vec at = {(FIX(box.x) + on_table.x / TABLE_LENGTH_UNITS * box.w) / 400,
                     (FIX(box.y) + on_table.y / TABLE_WIDTH_UNITS * box.h) / 240};
    controls_event(&rig->controls, &(struct event){.kind = kind, .id = id, .at = at, .time = time});
}

static inline void send_touch(struct rig *rig, enum event_kind kind, int id, int x, int y)
{
    send_touch_at(rig, kind, id, PLACE(x, y), time_of(rig->tick));
}

#endif
