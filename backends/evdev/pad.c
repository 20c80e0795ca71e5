#include "backends/evdev/pad.h"

#include <assert.h>
#include <string.h>

/* Of the way from centre to edge. The gap keeps a stick at the threshold from chattering. */
#define LEAN_BEGINS FIX_RATIO(45, 100)
#define LEAN_ENDS FIX_RATIO(35, 100)
/* A control that stays down for longer may be stuck, and must not drown the others. */
#define STUCK_TIME MICROSECONDS_PER_SECOND

void pad_init(struct pad *pad, const struct libevdev *device, int id, struct pad_numbers *numbers)
{
    *pad = (struct pad){.device = device, .id = id, .numbers = numbers};
}

static void take_numbers(struct pad *pad, int wanted)
{
    for (; pad->players < pad->layout.halves; pad->players++) {
        int number = pad->numbers->taken[wanted] ? 0 : wanted;
        while (pad->numbers->taken[number]) {
            number++;
            assert(number < PAD_NUMBERS);
        }
        pad->numbers->taken[number] = true;
        pad->number[pad->players] = number;
    }
}

void pad_unwire(struct pad *pad)
{
    for (int half = 0; half < pad->players; half++) {
        pad->numbers->taken[pad->number[half]] = false;
    }
    pad->players = 0;
    pad->heard = NO_CONTROL;
    memset(pad->held, 0, sizeof pad->held);
}

/* The pad's own id, unless only another of its model has been set: it then follows that one. */
static int id_to_follow(const struct pad *pad, const struct wiring_plan *plan)
{
    int id = pad->id;
    for (int player = MAX_PLAYERS - 1; player >= 0; player--) {
        int wired = plan->player[player].device;
        if (wired == pad->id) {
            return wired;
        }
        if (wired != NO_DEVICE && device_id_model(wired) == device_id_model(pad->id)) {
            id = wired;
        }
    }
    return id;
}

void pad_wire(struct pad *pad, const struct wiring_plan *plan)
{
    assert(pad->players == 0);
    pad->listening = plan->listening;
    pad->layout = pad_layout_guess(pad->device, plan->keys_rebound);
    int id = id_to_follow(pad, plan);
    bool is_first = plan->player[0].device == id;
    bool is_second = plan->player[1].device == id;
    bool is_shared = is_first || pad->layout.halves == MAX_PLAYERS;
    if (is_first) {
        pad_layout_rewire(&pad->layout, 0, &plan->player[0]);
    }
    if (is_second) {
        pad_layout_rewire(&pad->layout, is_shared ? 1 : 0, &plan->player[1]);
    }
    if (id == pad->id && (is_first || is_second)) {
        take_numbers(pad, is_shared ? 0 : 1); /* it has been heard to speak */
    }
}

/* Beyond these lie sensors, and the pressure on each button. */
bool pad_reads_axis(const struct pad *pad, int code)
{
    return (pad->listening && code <= ABS_HAT3Y) ||
           pad->layout.of[control_of_axis(code, false)].used ||
           pad->layout.of[control_of_axis(code, true)].used;
}

/* Esc is left to call off the setting of buttons. */
bool pad_reads_key(const struct pad *pad, int code)
{
    if (pad->listening) {
        return code != KEY_ESC && code != KEY_POWER && code != BTN_TOUCH;
    }
    return pad->layout.of[code].used;
}

/* A control counts as it is let go, which a stuck one never is. Those that go down with it, such as
 * the other axis of a careless push, do not count. */
static void hear(struct pad *pad, int control, microseconds time, struct event_queue *queue)
{
    if (pad->held[control] && (pad->heard == NO_CONTROL || time - pad->heard_at > STUCK_TIME)) {
        pad->heard = control;
        pad->heard_at = time;
    } else if (!pad->held[control] && control == pad->heard) {
        pad->heard = NO_CONTROL;
        event_queue_push(
            queue,
            (struct event){.kind = EVENT_CONTROL, .time = time, .code = control, .id = pad->id});
    }
}

static void set_control(struct pad *pad, int control, bool down, microseconds time,
                        struct event_queue *queue)
{
    if (pad->held[control] != down) {
        pad->held[control] = down;
        if (pad->listening) {
            hear(pad, control, time, queue);
        }
    }
}

/* It rests at its low end. On a pad with named buttons and a right stick, Z and RZ are such. */
static bool is_trigger(const struct pad *pad, int code)
{
    bool has_z_triggers = libevdev_has_event_code(pad->device, EV_KEY, BTN_MODE) &&
                          !libevdev_has_event_code(pad->device, EV_KEY, BTN_C) &&
                          libevdev_has_event_code(pad->device, EV_ABS, ABS_RY);
    return code == ABS_GAS || code == ABS_BRAKE ||
           (has_z_triggers && (code == ABS_Z || code == ABS_RZ));
}

static void feed_axis(struct pad *pad, struct raw_event event, struct event_queue *queue)
{
    struct axis range = {libevdev_get_abs_minimum(pad->device, (unsigned)event.code),
                         libevdev_get_abs_maximum(pad->device, (unsigned)event.code)};
    fix lean = range.min == range.max ? 0 : 2 * axis_fraction(range, event.value) - FIX_ONE;
    if (is_trigger(pad, event.code)) {
        lean = int_max(lean, 0);
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        int control = control_of_axis(event.code, sign > 0);
        fix threshold = pad->held[control] ? LEAN_ENDS : LEAN_BEGINS;
        set_control(pad, control, sign * lean > threshold, event.time, queue);
    }
}

static void publish_button(struct pad *pad, int half, enum button button, bool down,
                           microseconds time, struct event_queue *queue)
{
    if (pad->published[half][button].down == down) {
        return;
    }
    if (down) {
        take_numbers(pad, 0);
        pad->published[half][button].number = pad->number[half];
    }
    pad->published[half][button].down = down;
    event_queue_push(queue, (struct event){.kind = down ? EVENT_PAD_DOWN : EVENT_PAD_UP,
                                           .time = time,
                                           .code = (int)button,
                                           .id = pad->published[half][button].number});
}

void pad_publish(struct pad *pad, microseconds time, struct event_queue *queue)
{
    bool down[MAX_PLAYERS][BUTTON_COUNT] = {{false}};
    for (int control = 0; control < CONTROL_COUNT && !pad->listening; control++) {
        struct control_meaning meaning = pad->layout.of[control];
        down[meaning.half][meaning.button] |= meaning.used && pad->held[control];
    }
    for (int half = 0; half < MAX_PLAYERS; half++) {
        for (enum button button = 0; button < BUTTON_COUNT; button++) {
            publish_button(pad, half, button, down[half][button], time, queue);
        }
    }
}

void pad_feed(struct pad *pad, struct raw_event event, struct event_queue *queue)
{
    if (event.type == EV_KEY && event.value != KEY_REPEATED && pad_reads_key(pad, event.code)) {
        set_control(pad, event.code, event.value != KEY_RELEASED, event.time, queue);
    } else if (event.type == EV_ABS && pad_reads_axis(pad, event.code)) {
        feed_axis(pad, event, queue);
    } else if (ends_report(event)) {
        pad_publish(pad, event.time, queue);
    }
}
