#include "arcade/controls/controls.h"

#include "arcade/controls/touches.h"

/* More presses than this in one tick are a paste or a stalled link, not a person. */
#define MOST_WAITING 3
#define MOUSE_ID (-1)
/* A pad that speaks this soon after another device is in someone else's hands. */
#define BUSY_TIME ((microseconds)3 * MICROSECONDS_PER_SECOND)

void controls_start(struct controls *controls, const struct game *game,
                    const struct bindings *bindings, int first_seat, struct device starter)
{
    *controls = (struct controls){
        .game = game, .bindings = bindings, .first_seat = first_seat, .mouse_seat = NO_SEAT};
    controls->pad[first_seat] = starter.pad;
    controls->pad[other_seat(first_seat)] = NO_PAD;
}

static int second_seat(const struct controls *controls)
{
    return other_seat(controls->first_seat);
}

/* A lone player has everything that would be a second player's. */
static int seat_or_lone(const struct controls *controls, int seat)
{
    return controls_are_shared(controls) ? seat : controls->first_seat;
}

void controller_press(struct controller *controller, enum button button)
{
    if (button == BUTTON_ACTION) {
        controller->actions = int_min(controller->actions + 1, MOST_WAITING);
    } else if (button == BUTTON_JUMP) {
        controller->jumps = int_min(controller->jumps + 1, MOST_WAITING);
    }
}

struct vec controls_locate(const struct controls *controls, struct vec at)
{
    struct vec stage = stage_position(&controls->view, at);
    return controls->game->locate(&controls->view, controls->first_seat, stage);
}

static void take_typed(struct controls *controls, int seat, enum button button, microseconds time)
{
    const struct control_scheme *scheme = &controls->game->controls;
    struct steering *steering = &controls->controller[seat].steering;
    steering_lose_repeats(&controls->controller[other_seat(seat)].steering);
    if (button < BUTTON_ACTION) {
        steering_type(steering, button, time, scheme->tap_ticks);
    } else if (scheme->buttons_halt) {
        steering_halt(steering);
    }
}

static void take_press(struct controls *controls, int seat, const struct event *event,
                       struct binding binding)
{
    struct controller *controller = &controls->controller[seat];
    bool is_direction = binding.button < BUTTON_ACTION;
    controller->keyed_at = event->time;
    controller_press(controller, binding.button);
    if (is_direction && controls->mouse_seat == seat) {
        controls->mouse_seat = NO_SEAT;
        controller->pointer.aim = AIM_NONE;
    }
    if (event->kind == EVENT_KEY_TYPED) {
        take_typed(controls, seat, binding.button, event->time);
    } else if (is_direction) {
        steering_hold(&controller->steering, binding, true);
    }
}

/* Two pads that nobody has claimed go left to right, as on a cabinet. A single one is for
 * whoever is not using the keys. */
static int seat_for_new_pad_of_two(const struct controls *controls, int pad)
{
    if (controls->pad[controls->first_seat] != NO_PAD) {
        return second_seat(controls);
    }
    if (controls->pad[second_seat(controls)] != NO_PAD) {
        return controls->first_seat;
    }
    if (controls->abilities.pads > 1) {
        return pad % MAX_PLAYERS;
    }
    bool first_has_keys = controls->controller[controls->first_seat].keyed_at >
                          controls->controller[second_seat(controls)].keyed_at;
    return first_has_keys ? second_seat(controls) : controls->first_seat;
}

/* A lone player may put the keys down and pick a pad up, or plug theirs in again. */
static bool lone_player_takes_pad(const struct controls *controls, microseconds time)
{
    bool has_a_pad = controls->pad[controls->first_seat] != NO_PAD && controls->abilities.pads > 1;
    return !has_a_pad && (time >= controls->busy_until || !controls->can_join);
}

static int seat_for_pad(const struct controls *controls, const struct event *event)
{
    if (event->id == controls->pad[controls->first_seat]) {
        return controls->first_seat;
    }
    if (!controls_are_shared(controls)) {
        return lone_player_takes_pad(controls, event->time) ? controls->first_seat
                                                            : second_seat(controls);
    }
    return event->id == controls->pad[second_seat(controls)]
               ? second_seat(controls)
               : seat_for_new_pad_of_two(controls, event->id);
}

static void take_pad_press(struct controls *controls, const struct event *event,
                           struct binding binding)
{
    int seat = seat_for_pad(controls, event);
    bool is_seated = seat_has_person(controls->seating, seat);
    if (!is_seated && binding.button < BUTTON_ACTION) {
        return; /* a stick is easily nudged */
    }
    controls->pad[seat] = event->id;
    if (is_seated) {
        take_press(controls, seat, event, binding);
    } else {
        controls_join(controls);
    }
}

static void take_button(struct controls *controls, const struct event *event,
                        struct binding binding)
{
    if (event->kind == EVENT_PAD_DOWN) {
        take_pad_press(controls, event, binding);
    } else if (event_is_key_press(event)) {
        int seat = binding.player == 0 ? controls->first_seat : second_seat(controls);
        take_press(controls, seat_or_lone(controls, seat), event, binding);
    } else if (binding.button < BUTTON_ACTION) {
        /* The key may have changed hands since it went down. */
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            steering_hold(&controls->controller[seat].steering, binding, false);
        }
    }
}

/* The mouse is for whoever is not using the keys. */
static int seat_for_mouse(const struct controls *controls, struct vec at)
{
    microseconds left = controls->controller[0].keyed_at;
    microseconds right = controls->controller[1].keyed_at;
    return seat_or_lone(controls, left == right ? touches_half_at(controls, at) : right < left);
}

static void take_mouse(struct controls *controls, const struct event *event)
{
    if (controls->mouse_seat == NO_SEAT ||
        !seat_has_person(controls->seating, controls->mouse_seat)) {
        controls->mouse_seat = seat_for_mouse(controls, event->at);
    }
    struct controller *controller = &controls->controller[controls->mouse_seat];
    if (event->kind == EVENT_MOUSE_CLICK) {
        controller_press(controller, (enum button)event->code);
    }
    /* A nudge of the desk must not walk off with a hero who is being steered by keys. */
    bool is_nudge = controls->game->controls.touch == TOUCH_STICK &&
                    event->kind == EVENT_MOUSE_MOVE && !pointer_is_down(&controller->pointer) &&
                    controller->keyed_at != 0 && event->time < controller->keyed_at + BUSY_TIME;
    if (controls->game->locate == NULL || is_nudge) {
        return;
    }
    struct vec at = controls_locate(controls, event->at);
    if (pointer_is_down(&controller->pointer)) {
        pointer_move_mouse(&controller->pointer, at, event->time);
    } else {
        pointer_land(&controller->pointer, MOUSE_ID, at, event->time);
    }
}

void controls_event(struct controls *controls, const struct event *event)
{
    struct binding binding;
    bool is_pad = event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP;
    bool is_busy = !is_pad && event->kind < EVENT_HIDDEN;
    switch (event->kind) {
    case EVENT_TOUCH_DOWN:
    case EVENT_TOUCH_MOVE:
    case EVENT_TOUCH_UP:
        is_busy = touches_event(controls, event);
        break;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_CLICK:
        take_mouse(controls, event);
        break;
    default:
        if (bindings_join(controls->bindings, event)) {
            controls_join(controls);
        } else if (bindings_find(controls->bindings, event, &binding) &&
                   binding.button != BUTTON_PAUSE) {
            take_button(controls, event, binding);
        }
        break;
    }
    if (is_busy) {
        controls->busy_until = event->time + BUSY_TIME;
    }
}

void controls_join(struct controls *controls)
{
    controls->controller[second_seat(controls)].joining = true;
}

void controls_leave(struct controls *controls)
{
    controls->controller[second_seat(controls)] = (struct controller){.leaving = true};
}

void controls_choose(struct controls *controls, struct vec target, microseconds time)
{
    struct controller *controller = &controls->controller[controls->first_seat];
    pointer_land(&controller->pointer, MOUSE_ID, target, time);
    controller->pointer.lifted = true;
    controller_press(controller, BUTTON_ACTION);
}

static struct point direction_of(struct controls *controls, int seat)
{
    struct controller *controller = &controls->controller[seat];
    struct thumbs_layout layout = touches_thumbs_layout(controls, seat);
    struct point stick = thumbs_tick(&controller->thumbs, &layout);
    struct point keys = steering_tick(&controller->steering);
    struct point way = {int_sign(stick.x + keys.x), int_sign(stick.y + keys.y)};
    /* On a split screen their own picture is turned with them. */
    if (controls->facing && seat != controls->first_seat && !viewport_is_split(&controls->view)) {
        way = (struct point){-way.x, -way.y};
    }
    if (!controls_are_turned(controls)) {
        return way;
    }
    return controls->first_seat == 0 ? (struct point){-way.y, way.x}
                                     : (struct point){way.y, -way.x};
}

static struct player_input input_of(struct controls *controls, int seat, microseconds now)
{
    struct controller *controller = &controls->controller[seat];
    struct point way = direction_of(controls, seat);
    struct player_input input = {.move_x = way.x,
                                 .move_y = way.y,
                                 .action = controller->actions > 0,
                                 .jump = controller->jumps > 0,
                                 .join = controller->joining,
                                 .leave = controller->leaving};
    controller->actions -= input.action;
    controller->jumps -= input.jump;
    controller->joining = false;
    controller->leaving = false;
    input.aim = pointer_tick(&controller->pointer, now, &input.target);
    return input;
}

struct tick_records controls_tick(struct controls *controls, microseconds now)
{
    if (controls->can_join && touches_ask_to_join(controls)) {
        controls_join(controls);
    }
    struct tick_records records;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player_input input = input_of(controls, seat, now);
        if (!seat_has_person(controls->seating, seat)) {
            /* An empty seat hears of no finger lifting, and keeps no pad. */
            controls->controller[seat].thumbs = (struct thumbs){0};
            controls->pad[seat] = input.join ? controls->pad[seat] : NO_PAD;
            input = (struct player_input){.join = input.join};
        }
        records.seat[seat] = record_pack(input);
    }
    return records;
}

void controls_settle(struct controls *controls)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct controller *controller = &controls->controller[seat];
        steering_halt(&controller->steering);
        controller->actions = 0;
        controller->jumps = 0;
        if (controller->pointer.aim != AIM_NONE) {
            controller->pointer.aim = AIM_BEGIN; /* it may have moved a long way meanwhile */
        }
    }
}

void controls_let_go(struct controls *controls)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        controls->controller[seat] = (struct controller){0};
    }
    controls->fingers.count = 0;
}

void controls_draw(const struct controls *controls, int seat, struct surface *surface)
{
    struct thumbs_layout layout = touches_thumbs_layout(controls, seat);
    thumbs_draw(&controls->controller[seat].thumbs, &layout, &controls->game->controls, seat,
                surface);
}
