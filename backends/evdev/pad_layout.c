#include "backends/evdev/pad_layout.h"

#include <assert.h>

#include "backends/evdev/classify.h"

static_assert(CONTROL_KEYS == KEY_CNT && CONTROL_AXES == ABS_CNT, "a control for every code");

/* Counted from 0. Select and Start are the ninth and tenth, or the last two of eight. */
#define SELECT_PLACE 8
#define SMALL_PAD_BUTTONS 8
/* Ten each. The largest pads for one player have 19. */
#define FEWEST_BUTTONS_FOR_TWO 20

struct key_meaning {
    int code;
    enum button button;
};

static const struct key_meaning arrows[] = {
    {.code = KEY_UP, .button = BUTTON_UP},
    {.code = KEY_DOWN, .button = BUTTON_DOWN},
    {.code = KEY_LEFT, .button = BUTTON_LEFT},
    {.code = KEY_RIGHT, .button = BUTTON_RIGHT},
};

static const struct key_meaning named_buttons[] = {
    {.code = BTN_DPAD_UP, .button = BUTTON_UP},
    {.code = BTN_DPAD_DOWN, .button = BUTTON_DOWN},
    {.code = BTN_DPAD_LEFT, .button = BUTTON_LEFT},
    {.code = BTN_DPAD_RIGHT, .button = BUTTON_RIGHT},
    {.code = BTN_SELECT, .button = BUTTON_PAUSE},
    {.code = BTN_START, .button = BUTTON_PAUSE},
    {.code = BTN_MODE, .button = BUTTON_PAUSE},
};

/* Wireless Xbox pads can send their d-pad so. */
static const struct key_meaning happy_dpad[] = {
    {.code = BTN_TRIGGER_HAPPY1, .button = BUTTON_LEFT},
    {.code = BTN_TRIGGER_HAPPY2, .button = BUTTON_RIGHT},
    {.code = BTN_TRIGGER_HAPPY3, .button = BUTTON_UP},
    {.code = BTN_TRIGGER_HAPPY4, .button = BUTTON_DOWN},
};

/* Boards send MAME's keys. Esc and 2 stay keys, which go back and bring in a second player. */
static const struct key_meaning first_of_board[] = {
    {.code = KEY_LEFTCTRL, .button = BUTTON_ACTION}, {.code = KEY_LEFTALT, .button = BUTTON_JUMP},
    {.code = KEY_SPACE, .button = BUTTON_ACTION},    {.code = KEY_LEFTSHIFT, .button = BUTTON_JUMP},
    {.code = KEY_Z, .button = BUTTON_ACTION},        {.code = KEY_X, .button = BUTTON_JUMP},
    {.code = KEY_ENTER, .button = BUTTON_ACTION},    {.code = KEY_1, .button = BUTTON_PAUSE},
    {.code = KEY_O, .button = BUTTON_PAUSE}, /* a Picade's Start */
};

static const struct key_meaning second_of_board[] = {
    {.code = KEY_R, .button = BUTTON_UP},     {.code = KEY_F, .button = BUTTON_DOWN},
    {.code = KEY_D, .button = BUTTON_LEFT},   {.code = KEY_G, .button = BUTTON_RIGHT},
    {.code = KEY_A, .button = BUTTON_ACTION}, {.code = KEY_S, .button = BUTTON_JUMP},
    {.code = KEY_Q, .button = BUTTON_ACTION}, {.code = KEY_W, .button = BUTTON_JUMP},
};

struct codes {
    int code[KEY_CNT];
    int count;
};

static bool has(const struct libevdev *device, unsigned type, int code)
{
    return libevdev_has_event_code(device, type, (unsigned)code);
}

static void add_codes(struct codes *codes, const struct libevdev *device, unsigned type, int first,
                      int last)
{
    for (int code = first; code <= last; code++) {
        if (has(device, type, code)) {
            codes->code[codes->count++] = code;
        }
    }
}

static void assign(struct pad_layout *layout, int control, int half, enum button button)
{
    assert(control > NO_CONTROL && control < CONTROL_COUNT && half < MAX_PLAYERS);
    layout->of[control] = (struct control_meaning){true, (uint8_t)half, (uint8_t)button};
    layout->halves = int_max(layout->halves, half + 1);
}

static void assign_keys(struct pad_layout *layout, int half, const struct key_meaning *keys,
                        int count)
{
    for (int i = 0; i < count; i++) {
        assign(layout, keys[i].code, half, keys[i].button);
    }
}

static void assign_stick(struct pad_layout *layout, int half, int across, int down)
{
    assign(layout, control_of_axis(across, false), half, BUTTON_LEFT);
    assign(layout, control_of_axis(across, true), half, BUTTON_RIGHT);
    assign(layout, control_of_axis(down, false), half, BUTTON_UP);
    assign(layout, control_of_axis(down, true), half, BUTTON_DOWN);
}

static enum button act_or_jump(int place)
{
    return place % 2 == 0 ? BUTTON_ACTION : BUTTON_JUMP;
}

static void assign_in_order(struct pad_layout *layout, int half, const int *codes, int count)
{
    int select = count == SMALL_PAD_BUTTONS ? count - 2 : SELECT_PLACE;
    for (int place = 0; place < count; place++) {
        bool pauses = place == select || place == select + 1;
        assign(layout, codes[place], half, pauses ? BUTTON_PAUSE : act_or_jump(place));
    }
}

/* The kernel deals a generic device's buttons out in order, whatever the codes are called, and only
 * that gives a pad BTN_C and BTN_Z. One with pedal axes follows Android, where the names hold. */
static bool has_numbered_buttons(const struct libevdev *device)
{
    bool is_generic = has(device, EV_KEY, BTN_C) && has(device, EV_KEY, BTN_Z);
    return !has(device, EV_KEY, BTN_GAMEPAD) || has(device, EV_KEY, BTN_TRIGGER) ||
           (is_generic && !has(device, EV_ABS, ABS_GAS));
}

/* On a two-player encoder the second player's buttons and axes follow the first's. */
static void guess_numbered(struct pad_layout *layout, const struct libevdev *device)
{
    struct codes buttons = {0};
    struct codes axes = {0};
    add_codes(&buttons, device, EV_KEY, BTN_JOYSTICK, BTN_DIGI - 1);
    add_codes(&buttons, device, EV_KEY, BTN_TRIGGER_HAPPY, KEY_MAX);
    add_codes(&axes, device, EV_ABS, ABS_X, ABS_HAT0X - 1);
    bool has_second_stick = axes.count >= 4 && axes.count % 2 == 0;
    bool has_second_hat = has(device, EV_ABS, ABS_HAT1X);
    if (buttons.count < FEWEST_BUTTONS_FOR_TWO || !(has_second_stick || has_second_hat)) {
        assign_in_order(layout, 0, buttons.code, buttons.count);
        assign_keys(layout, 0, named_buttons, COUNT_OF(named_buttons));
        return;
    }
    int each = buttons.count / 2;
    assign_in_order(layout, 0, buttons.code, each);
    assign_in_order(layout, 1, buttons.code + each, each);
    assign_stick(layout, 1, ABS_HAT1X, ABS_HAT1Y);
    if (has_second_stick) {
        assign_stick(layout, 1, axes.code[axes.count / 2], axes.code[axes.count / 2 + 1]);
    }
}

static void guess_named(struct pad_layout *layout, const struct libevdev *device)
{
    for (int code = BTN_GAMEPAD; code <= BTN_TR2; code++) {
        assign(layout, code, 0, act_or_jump(code - BTN_GAMEPAD));
    }
    assign_keys(layout, 0, named_buttons, COUNT_OF(named_buttons));
    if (!has(device, EV_KEY, BTN_DPAD_UP) && !has(device, EV_ABS, ABS_HAT0X)) {
        assign_keys(layout, 0, happy_dpad, COUNT_OF(happy_dpad));
    }
}

static void guess_pad(struct pad_layout *layout, const struct libevdev *device)
{
    assign_stick(layout, 0, ABS_X, ABS_Y);
    assign_stick(layout, 0, ABS_HAT0X, ABS_HAT0Y);
    if (has_numbered_buttons(device)) {
        guess_numbered(layout, device);
    } else {
        guess_named(layout, device);
    }
}

/* A W that is not on MAME's second panel was wired for the two sets of keys, and is left to them.
 */
static void guess_board(struct pad_layout *layout, const struct libevdev *device)
{
    bool is_for_two = has(device, EV_KEY, KEY_LEFTCTRL) && has(device, EV_KEY, KEY_UP) &&
                      has(device, EV_KEY, KEY_R) && has(device, EV_KEY, KEY_G);
    if (has(device, EV_KEY, KEY_W) && !is_for_two) {
        return;
    }
    assign_keys(layout, 0, arrows, COUNT_OF(arrows));
    assign_keys(layout, 0, first_of_board, COUNT_OF(first_of_board));
    if (is_for_two) {
        assign_keys(layout, 1, second_of_board, COUNT_OF(second_of_board));
    }
}

struct pad_layout pad_layout_guess(const struct libevdev *device, bool keys_rebound)
{
    struct pad_layout layout = {0};
    struct roles roles = classify(device);
    if (roles.pad) {
        guess_pad(&layout, device);
    }
    if (roles.pad && !roles.keyboard) {
        assign_keys(&layout, 0, arrows, COUNT_OF(arrows));
    }
    if (roles.board && !keys_rebound) {
        guess_board(&layout, device);
    }
    return layout;
}

void pad_layout_rewire(struct pad_layout *layout, int half, const struct wiring *wiring)
{
    for (struct control_meaning *at = layout->of; at < layout->of + CONTROL_COUNT; at++) {
        if (at->half == half && wiring->control[at->button] != NO_CONTROL) {
            at->used = false;
        }
    }
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        if (wiring->control[button] != NO_CONTROL) {
            assign(layout, wiring->control[button], half, button);
        }
    }
}
