#include "arcade/controls/controls.h"

/* More presses than this in one tick are a paste or a stalled link, not a person. */
#define MOST_WAITING 3
#define MOUSE_ID (-1)

struct vec stage_position(const struct viewport *view, struct vec at)
{
    struct rect visible = view->visible;
    return (struct vec){FIX(visible.x) + int_clamp(at.x, 0, FIX_ONE - 1) * visible.w,
                        FIX(visible.y) + int_clamp(at.y, 0, FIX_ONE - 1) * visible.h};
}

struct point stage_point(const struct viewport *view, struct vec at)
{
    struct vec position = stage_position(view, at);
    return (struct point){fix_floor(position.x), fix_floor(position.y)};
}

void controls_start(struct controls *controls, const struct game *game,
                    const struct bindings *bindings, int people)
{
    *controls = (struct controls){
        .game = game, .bindings = bindings, .people = people, .mouse_seat = NO_SEAT};
}

static bool is_turned(const struct controls *controls)
{
    return controls->view.upright && controls->game->controls.turns_upright;
}

/* Whose half of the screen this is. */
static int half_at(const struct controls *controls, struct vec at)
{
    return is_turned(controls) ? at.y < FIX_ONE / 2 : at.x >= FIX_ONE / 2;
}

/* A lone player has everything that would be a second player's. */
static struct seat *seat_for(struct controls *controls, int player)
{
    return &controls->seat[controls->people < MAX_PLAYERS ? 0 : player];
}

static void press(struct seat *seat, enum button button)
{
    if (button == BUTTON_ACTION) {
        seat->actions = int_min(seat->actions + 1, MOST_WAITING);
    } else if (button == BUTTON_JUMP) {
        seat->jumps = int_min(seat->jumps + 1, MOST_WAITING);
    }
}

static void take_typed(struct controls *controls, struct seat *seat, enum button button,
                       microseconds time)
{
    const struct control_scheme *scheme = &controls->game->controls;
    steering_lose_repeats(&controls->seat[seat == controls->seat ? 1 : 0].steering);
    if (button < BUTTON_ACTION) {
        steering_type(&seat->steering, button, time, scheme->tap_ticks);
    } else if (scheme->buttons_halt) {
        steering_halt(&seat->steering);
    }
}

static void take_from_mouse(struct controls *controls, struct seat *seat)
{
    if (controls->mouse_seat == seat - controls->seat) {
        controls->mouse_seat = NO_SEAT;
        seat->pointer.aim = AIM_NONE;
    }
}

static void take_button(struct controls *controls, const struct event *event,
                        struct binding binding)
{
    bool is_pad = event->kind == EVENT_PAD_DOWN;
    bool is_direction = binding.button < BUTTON_ACTION;
    if (!event_is_press(event)) {
        /* The key may have changed hands since it went down. */
        for (int player = 0; player < MAX_PLAYERS && is_direction; player++) {
            steering_hold(&controls->seat[player].steering, binding, false);
        }
        return;
    }
    struct seat *seat =
        is_pad ? &controls->seat[binding.player] : seat_for(controls, binding.player);
    if (is_pad && binding.player >= controls->people) {
        seat->joining = seat->joining || !is_direction;
        return;
    }
    seat->keyed_at = event->time;
    press(seat, binding.button);
    if (is_direction) {
        take_from_mouse(controls, seat);
    }
    if (event->kind == EVENT_KEY_TYPED) {
        take_typed(controls, seat, binding.button, event->time);
    } else if (is_direction) {
        steering_hold(&seat->steering, binding, true);
    }
}

/* The mouse is for whoever is not using the keys. */
static int seat_for_mouse(const struct controls *controls, struct vec at)
{
    microseconds first = controls->seat[0].keyed_at;
    microseconds second = controls->seat[1].keyed_at;
    if (controls->people < MAX_PLAYERS) {
        return 0;
    }
    return first == second ? half_at(controls, at) : second < first;
}

static void take_mouse(struct controls *controls, const struct event *event)
{
    if (controls->mouse_seat == NO_SEAT) {
        controls->mouse_seat = seat_for_mouse(controls, event->at);
    }
    struct seat *seat = &controls->seat[controls->mouse_seat];
    if (event->kind == EVENT_MOUSE_CLICK) {
        press(seat, (enum button)event->code);
    }
    if (controls->game->controls.touch != TOUCH_AIM) {
        return;
    }
    if (pointer_is_down(&seat->pointer)) {
        pointer_move(&seat->pointer, event->at, event->time);
    } else {
        pointer_land(&seat->pointer, MOUSE_ID, event->at, event->time);
    }
}

/* A finger keeps the half it landed in until it lifts, and no other can take it. */
static void aim_by_touch(struct controls *controls, const struct event *event)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct pointer *pointer = &controls->seat[player].pointer;
        if (pointer_is_down(pointer) && pointer->id == event->id) {
            if (event->kind == EVENT_TOUCH_UP) {
                pointer->lifted = true;
            } else {
                pointer_move(pointer, event->at, event->time);
            }
            return;
        }
    }
    struct pointer *pointer = &controls->seat[half_at(controls, event->at)].pointer;
    if (event->kind == EVENT_TOUCH_DOWN && !pointer_is_down(pointer)) {
        pointer_land(pointer, event->id, event->at, event->time);
    }
}

static struct thumbs_layout thumbs_layout_of(const struct controls *controls, int player)
{
    return thumbs_lay_out(&controls->view, player, controls->people,
                          controls->abilities.contacts == 1);
}

static void take_touch(struct controls *controls, const struct event *event)
{
    switch (controls->game->controls.touch) {
    case TOUCH_AIM:
        aim_by_touch(controls, event);
        break;
    case TOUCH_TAP:
        if (event->kind == EVENT_TOUCH_DOWN) {
            press(seat_for(controls, half_at(controls, event->at)), BUTTON_ACTION);
        }
        break;
    case TOUCH_STICK:
        for (int player = 0; player < controls->people; player++) {
            struct seat *seat = &controls->seat[player];
            struct thumbs_layout layout = thumbs_layout_of(controls, player);
            struct point at = stage_point(&controls->view, event->at);
            press(seat, thumbs_touch(&seat->thumbs, &layout, event, at));
        }
        break;
    }
}

void controls_event(struct controls *controls, const struct event *event)
{
    struct binding binding;
    switch (event->kind) {
    case EVENT_TOUCH_DOWN:
    case EVENT_TOUCH_MOVE:
    case EVENT_TOUCH_UP:
        take_touch(controls, event);
        break;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_CLICK:
        take_mouse(controls, event);
        break;
    default:
        if (event_is_key_press(event) && keys_include(&controls->bindings->join, event->code)) {
            controls->seat[1].joining = true;
        } else if (bindings_find(controls->bindings, event, &binding) &&
                   binding.button != BUTTON_PAUSE) {
            take_button(controls, event, binding);
        }
        break;
    }
}

static struct point direction_of(struct controls *controls, int player)
{
    struct seat *seat = &controls->seat[player];
    struct thumbs_layout layout = thumbs_layout_of(controls, player);
    struct point stick = thumbs_tick(&seat->thumbs, &layout);
    struct point keys = steering_tick(&seat->steering);
    struct point way = {int_sign(stick.x + keys.x), int_sign(stick.y + keys.y)};
    return is_turned(controls) ? (struct point){-way.y, way.x} : way;
}

static struct player_input record_of(struct controls *controls, int player, microseconds now)
{
    struct seat *seat = &controls->seat[player];
    struct point way = direction_of(controls, player);
    struct player_input record = {
        .move_x = way.x, .move_y = way.y, .action = seat->actions > 0, .jump = seat->jumps > 0};
    seat->actions -= record.action;
    seat->jumps -= record.jump;

    struct vec at;
    record.aim = pointer_tick(&seat->pointer, now, &at);
    if (record.aim != AIM_NONE) {
        record.target =
            controls->game->locate(&controls->view, stage_position(&controls->view, at));
    }
    return record;
}

void controls_tick(struct controls *controls, microseconds now, struct game_input *input)
{
    /* A drag in the far half, or a finger in each at once, is a second player walking up. */
    const struct pointer *far = &controls->seat[1].pointer;
    bool walks_up = pointer_is_dragging(far) ||
                    (pointer_is_down(far) && pointer_is_down(&controls->seat[0].pointer));
    *input = (struct game_input){0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct seat *seat = &controls->seat[player];
        struct player_input record = record_of(controls, player, now);
        if (player < controls->people) {
            input->player[player] = record;
        } else {
            seat->thumbs = (struct thumbs){0}; /* an empty seat hears of no finger lifting */
        }
        bool is_free =
            controls->people > 0 && player >= controls->people && controls->abilities.contacts != 1;
        input->player[player].join = (seat->joining && player > 0) || (walks_up && is_free);
        seat->joining = false;
    }
}

void controls_settle(struct controls *controls)
{
    for (struct seat *seat = controls->seat; seat < controls->seat + MAX_PLAYERS; seat++) {
        steering_halt(&seat->steering);
        seat->actions = 0;
        seat->jumps = 0;
        if (seat->pointer.aim != AIM_NONE) {
            seat->pointer.aim = AIM_BEGIN; /* it may have moved a long way meanwhile */
        }
    }
}

void controls_let_go(struct controls *controls)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        controls->seat[player] = (struct seat){0};
    }
}

void controls_draw(const struct controls *controls, struct surface *surface)
{
    for (int player = 0; player < controls->people; player++) {
        struct thumbs_layout layout = thumbs_layout_of(controls, player);
        thumbs_draw(&controls->seat[player].thumbs, &layout, player, surface);
    }
}
