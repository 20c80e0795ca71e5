#include "arcade/controls/touches.h"

/* A lone player reaches this far over the middle of the screen. */
#define OVERREACH FIX_RATIO(1, 8)

static bool is_split(const struct controls *controls)
{
    return viewport_is_split(&controls->view);
}

/* How far into the other seat's half this is, as a part of the screen; negative in the first's. */
static fix depth_in_other_half(const struct controls *controls, struct vec at)
{
    if (controls_are_turned(controls) || is_split(controls)) {
        return FIX_ONE / 2 - 1 - at.y;
    }
    return controls->first_seat == 0 ? at.x - FIX_ONE / 2 : FIX_ONE / 2 - 1 - at.x;
}

int touches_half_at(const struct controls *controls, struct vec at)
{
    bool is_other = depth_in_other_half(controls, at) >= 0;
    return is_other ? other_seat(controls->first_seat) : controls->first_seat;
}

/* A contact belongs to the seat that it landed for, wherever it goes. */
static int seat_of(const struct controls *controls, const struct finger *finger)
{
    bool might_join = controls->game->controls.touch == TOUCH_AIM &&
                      depth_in_other_half(controls, finger->landed) >= OVERREACH;
    return controls_are_shared(controls) || might_join ? touches_half_at(controls, finger->landed)
                                                       : controls->first_seat;
}

static bool gives_way(const struct controls *controls, const struct pointer *pointer)
{
    const struct finger *holder = fingers_find(&controls->fingers, pointer->id);
    return holder == NULL || !holder->dragged;
}

/* A finger keeps its pointer until it lifts, unless it has never dragged and another does. */
static void aim(struct controls *controls, const struct finger *finger, const struct event *event)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct pointer *pointer = &controls->controller[seat].pointer;
        if (pointer_is_down(pointer) && pointer->id == finger->id) {
            if (event->kind == EVENT_TOUCH_UP) {
                pointer->lifted = true;
            } else {
                pointer_move_finger(pointer, controls_locate(controls, event->at), event->time);
            }
            return;
        }
    }
    struct pointer *pointer = &controls->controller[seat_of(controls, finger)].pointer;
    bool is_free = !pointer_is_down(pointer);
    bool drags = event->kind == EVENT_TOUCH_MOVE && finger->dragged;
    if (is_free ? drags || event->kind == EVENT_TOUCH_DOWN
                : drags && gives_way(controls, pointer)) {
        pointer_land(pointer, finger->id, controls_locate(controls, event->at), event->time);
    } else if (event->kind == EVENT_TOUCH_DOWN) {
        /* Such a game has no use for the second button but to hear of any press. */
        controller_press(&controls->controller[seat_of(controls, finger)], BUTTON_JUMP);
    }
}

bool touches_ask_to_join(const struct controls *controls)
{
    const struct pointer *pointer = &controls->controller[other_seat(controls->first_seat)].pointer;
    const struct finger *finger = fingers_find(&controls->fingers, pointer->id);
    return controls->abilities.contacts != 1 && pointer_is_down(pointer) && finger != NULL &&
           finger->stroked_at != NEVER && depth_in_other_half(controls, finger->at) >= 0;
}

struct thumbs_layout touches_thumbs_layout(const struct controls *controls, int seat)
{
    bool one_finger = controls->abilities.contacts == 1;
    if (is_split(controls)) {
        struct viewport half = viewport_near_half(&controls->view);
        return thumbs_lay_out(&half, 0, 1, one_finger);
    }
    return thumbs_lay_out(&controls->view, controls_are_shared(controls) ? seat : 0,
                          seating_people(controls->seating), one_finger);
}

/* The far half of a split screen is the near half turned round. */
static struct point as_seen_from(const struct controls *controls, int seat, struct vec at)
{
    if (is_split(controls) && seat != controls->first_seat) {
        at = (struct vec){FIX_ONE - 1 - at.x, FIX_ONE - 1 - at.y};
    }
    return stage_point(&controls->view, at);
}

static void work_thumbs(struct controls *controls, const struct finger *finger,
                        const struct event *event)
{
    int seat = seat_of(controls, finger);
    struct controller *controller = &controls->controller[seat];
    struct thumbs_layout layout = touches_thumbs_layout(controls, seat);
    struct point landed = as_seen_from(controls, seat, finger->landed);
    if (event->kind == EVENT_TOUCH_DOWN) {
        controller_press(controller, thumbs_land(&controller->thumbs, &layout, finger->id, landed));
    } else if (event->kind == EVENT_TOUCH_MOVE && finger->dragged) {
        thumbs_drag(&controller->thumbs, &layout, finger->id, landed,
                    as_seen_from(controls, seat, finger->at));
    }
}

/* From either seat: the halves may have changed since it landed. */
static void lift_thumb(struct controls *controls, const struct finger *finger, microseconds time)
{
    bool punches = controls->abilities.contacts == 1 && !finger->dragged &&
                   time - finger->landed_at <= LONGEST_TAP;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct controller *controller = &controls->controller[seat];
        if (thumbs_lift(&controller->thumbs, finger->id) && punches) {
            controller_press(controller, BUTTON_ACTION);
        }
    }
}

static void serve(struct controls *controls, const struct finger *finger, const struct event *event)
{
    switch (controls->game->controls.touch) {
    case TOUCH_AIM:
        aim(controls, finger, event);
        break;
    case TOUCH_TAP:
        if (event->kind == EVENT_TOUCH_DOWN) {
            controller_press(&controls->controller[seat_of(controls, finger)], BUTTON_ACTION);
        }
        break;
    case TOUCH_STICK:
        if (event->kind == EVENT_TOUCH_UP) {
            lift_thumb(controls, finger, event->time);
        } else {
            work_thumbs(controls, finger, event);
        }
        break;
    }
}

bool touches_event(struct controls *controls, const struct event *event)
{
    struct fingers *fingers = &controls->fingers;
    if (event->kind == EVENT_TOUCH_MOVE && fingers_find(fingers, event->id) == NULL) {
        /* It landed on a button or a panel. It presses nothing, but can drag from here. */
        struct event landing = *event;
        landing.kind = EVENT_TOUCH_DOWN;
        fingers_event(fingers, &landing);
    }
    if (event->kind != EVENT_TOUCH_UP) {
        fingers_event(fingers, event);
    }
    const struct finger *finger = fingers_find(fingers, event->id);
    if (finger == NULL) {
        return false;
    }
    bool is_meant = finger->dragged || event->kind == EVENT_TOUCH_DOWN;
    serve(controls, finger, event);
    if (event->kind == EVENT_TOUCH_UP) {
        fingers_event(fingers, event);
    }
    return is_meant;
}
