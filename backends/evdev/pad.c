#include "backends/evdev/pad.h"

/* Of the way from centre to edge. The gap keeps a stick at the threshold from chattering. */
#define LEAN_BEGINS FIX_RATIO(45, 100)
#define LEAN_ENDS FIX_RATIO(35, 100)

#define NO_BUTTON BUTTON_COUNT

static const struct {
    int code;
    enum button negative, positive;
} axes[PAD_AXES] = {
    {.code = ABS_X, .negative = BUTTON_LEFT, .positive = BUTTON_RIGHT},
    {.code = ABS_Y, .negative = BUTTON_UP, .positive = BUTTON_DOWN},
    {.code = ABS_HAT0X, .negative = BUTTON_LEFT, .positive = BUTTON_RIGHT},
    {.code = ABS_HAT0Y, .negative = BUTTON_UP, .positive = BUTTON_DOWN},
};

static const struct {
    int code;
    enum button button;
} named_keys[] = {
    {.code = BTN_DPAD_UP, .button = BUTTON_UP},
    {.code = BTN_DPAD_DOWN, .button = BUTTON_DOWN},
    {.code = BTN_DPAD_LEFT, .button = BUTTON_LEFT},
    {.code = BTN_DPAD_RIGHT, .button = BUTTON_RIGHT},
    {.code = KEY_UP, .button = BUTTON_UP},
    {.code = KEY_DOWN, .button = BUTTON_DOWN},
    {.code = KEY_LEFT, .button = BUTTON_LEFT},
    {.code = KEY_RIGHT, .button = BUTTON_RIGHT},
    {.code = BTN_SELECT, .button = BUTTON_PAUSE},
    {.code = BTN_START, .button = BUTTON_PAUSE},
    {.code = BTN_MODE, .button = BUTTON_PAUSE},
    /* The ninth and tenth buttons of an encoder, which are marked Select and Start. */
    {.code = BTN_BASE3, .button = BUTTON_PAUSE},
    {.code = BTN_BASE4, .button = BUTTON_PAUSE},
};

void pad_init(struct pad *pad, const struct libevdev *device, int number)
{
    *pad = (struct pad){
        .number = number,
        .happy_dpad = libevdev_has_event_code(device, EV_KEY, BTN_GAMEPAD) &&
                      !libevdev_has_event_code(device, EV_KEY, BTN_DPAD_UP) &&
                      !libevdev_has_event_code(device, EV_ABS, ABS_HAT0X),
    };
    for (int i = 0; i < PAD_AXES; i++) {
        pad->ranges[i] = (struct axis){libevdev_get_abs_minimum(device, (unsigned)axes[i].code),
                                       libevdev_get_abs_maximum(device, (unsigned)axes[i].code)};
    }
}

static int find_axis(int code)
{
    for (int i = 0; i < PAD_AXES; i++) {
        if (axes[i].code == code) {
            return i;
        }
    }
    return -1;
}

bool pad_reads_axis(int code)
{
    return find_axis(code) >= 0;
}

static enum button button_of(const struct pad *pad, int code)
{
    static const enum button happy_dpad[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].code == code) {
            return named_keys[i].button;
        }
    }
    if (pad->happy_dpad && code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY4) {
        return happy_dpad[code - BTN_TRIGGER_HAPPY1];
    }
    if (code >= BTN_JOYSTICK && code <= BTN_TR2) {
        return code % 2 == 0 ? BUTTON_ACTION : BUTTON_JUMP;
    }
    return NO_BUTTON;
}

static void feed_key(struct pad *pad, int code, bool down)
{
    enum button button = button_of(pad, code);
    if (button != NO_BUTTON && pad->keys[code] != down) {
        pad->keys[code] = down;
        pad->keys_down[button] += down ? 1 : -1;
    }
}

static void feed_axis(struct pad *pad, int code, int value)
{
    int index = find_axis(code);
    if (index < 0 || pad->ranges[index].min == pad->ranges[index].max) {
        return;
    }
    fix lean = 2 * axis_fraction(pad->ranges[index], value) - FIX_ONE;
    fix threshold = int_sign(lean) == pad->leans[index] ? LEAN_ENDS : LEAN_BEGINS;
    pad->leans[index] = int_abs(lean) > threshold ? int_sign(lean) : 0;
}

static bool is_down(const struct pad *pad, enum button button)
{
    bool down = pad->keys_down[button] > 0;
    for (int i = 0; i < PAD_AXES; i++) {
        down |= pad->leans[i] < 0 && axes[i].negative == button;
        down |= pad->leans[i] > 0 && axes[i].positive == button;
    }
    return down;
}

static void publish(struct pad *pad, enum button button, bool down, microseconds time,
                    struct event_queue *queue)
{
    if (pad->published[button] != down) {
        pad->published[button] = down;
        enum event_kind kind = down ? EVENT_PAD_DOWN : EVENT_PAD_UP;
        event_queue_push(
            queue,
            (struct event){.kind = kind, .time = time, .code = (int)button, .id = pad->number});
    }
}

void pad_feed(struct pad *pad, struct raw_event event, struct event_queue *queue)
{
    if (event.type == EV_KEY) {
        feed_key(pad, event.code, event.value != 0);
    } else if (event.type == EV_ABS) {
        feed_axis(pad, event.code, event.value);
    } else if (ends_report(event)) {
        for (enum button button = 0; button < BUTTON_COUNT; button++) {
            publish(pad, button, is_down(pad, button), event.time, queue);
        }
    }
}

void pad_release_all(struct pad *pad, microseconds now, struct event_queue *queue)
{
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        publish(pad, button, false, now, queue);
    }
}
