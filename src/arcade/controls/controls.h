/* Turns the events of every device into the records that a match gets each tick, and decides which
 * device is whose.
 *
 * The first player is whoever started the game, and can be in either seat. They have the first set
 * of keys, and the pad that they started it with. While they are alone they have everything else
 * too, except a pad that someone else picks up. */
#ifndef TTYCADE_ARCADE_CONTROLS_H
#define TTYCADE_ARCADE_CONTROLS_H

#include "arcade/controls/device.h"
#include "arcade/controls/fingers.h"
#include "arcade/controls/pointer.h"
#include "arcade/controls/steering.h"
#include "arcade/controls/thumbs.h"
#include "match/record.h"

/* What one seat's devices are doing. */
struct controller {
    struct steering steering;
    struct pointer pointer;
    struct thumbs thumbs;
    int actions, jumps; /* presses waiting their turn: the game gets one of each a tick */
    bool joining, leaving;
    microseconds keyed_at;
};

struct controls {
    const struct game *game;
    const struct bindings *bindings;
    int first_seat;

    /* Whoever runs the game keeps these current. */
    struct seating seating;
    bool can_join; /* the other seat */
    bool facing;   /* the second player looks on from the top edge of a flat screen */
    struct viewport view;
    struct abilities abilities;

    struct controller controller[MAX_PLAYERS]; /* by seat */
    int pad[MAX_PLAYERS];                      /* by seat, or NO_PAD */
    struct fingers fingers;
    int mouse_seat;
    microseconds busy_until; /* with keys, the mouse or a finger */
};

static inline bool controls_are_shared(const struct controls *controls)
{
    return seating_people(controls->seating) == MAX_PLAYERS;
}

/* The game stands on end, with the first player at the bottom. */
static inline bool controls_are_turned(const struct controls *controls)
{
    return controls->view.upright && controls->game->controls.turns_upright;
}

/* A place on the screen, in the game's units. */
struct vec controls_locate(const struct controls *controls, struct vec at);
void controller_press(struct controller *controller, enum button button);

void controls_start(struct controls *controls, const struct game *game,
                    const struct bindings *bindings, int first_seat, struct device starter);
void controls_event(struct controls *controls, const struct event *event);
struct tick_records controls_tick(struct controls *controls, microseconds now);
/* These ask for the second player, in the next tick. */
void controls_join(struct controls *controls);
void controls_leave(struct controls *controls);
/* The first player has picked a `game_choice`. */
void controls_choose(struct controls *controls, struct vec target, microseconds time);
/* Forgets presses and glides that the game has not seen yet, but not what is still held. */
void controls_settle(struct controls *controls);
/* Forgets that too: its release may never be reported. */
void controls_let_go(struct controls *controls);
/* A seat's touch gamepad, in a game that has one. */
void controls_draw(const struct controls *controls, int seat, struct surface *surface);

#endif
