/* Turns the events of every device into the one input record that a game gets each tick. This is
 * the only layer that knows what the devices can do. */
#ifndef TTYCADE_ARCADE_CONTROLS_H
#define TTYCADE_ARCADE_CONTROLS_H

#include "arcade/controls/pointer.h"
#include "arcade/controls/steering.h"
#include "arcade/controls/thumbs.h"
#include "core/backend.h"

#define NO_SEAT (-1)

struct seat {
    struct steering steering;
    struct pointer pointer;
    struct thumbs thumbs;
    int actions, jumps; /* presses waiting their turn: the game gets one of each a tick */
    bool joining;
    microseconds keyed_at;
};

struct controls {
    const struct game *game;
    const struct bindings *bindings;

    /* Whoever runs the game keeps these current. */
    int people;
    struct viewport view;
    struct abilities abilities;

    struct seat seat[MAX_PLAYERS];
    int mouse_seat;
};

void controls_start(struct controls *controls, const struct game *game,
                    const struct bindings *bindings, int people);
void controls_event(struct controls *controls, const struct event *event);
void controls_tick(struct controls *controls, microseconds now, struct game_input *input);
/* Forgets presses and glides that the game has not seen yet, but not what is still held. */
void controls_settle(struct controls *controls);
/* Forgets that too: its release may never be reported. */
void controls_let_go(struct controls *controls);
/* The touch gamepad, in a game that has one. */
void controls_draw(const struct controls *controls, struct surface *surface);

/* The stage position of a touch or the mouse, exactly or to the pixel. */
struct vec stage_position(const struct viewport *view, struct vec at);
struct point stage_point(const struct viewport *view, struct vec at);

#endif
