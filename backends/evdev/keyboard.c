#include "backends/evdev/keyboard.h"

#include <string.h>

/* The kernel numbers keys along the rows. */
static const struct {
    int first;
    const char *characters;
} rows[] = {
    {.first = KEY_1, .characters = "1234567890-=\b\t"},
    {.first = KEY_Q, .characters = "qwertyuiop[]\n"},
    {.first = KEY_A, .characters = "asdfghjkl;'`"},
    {.first = KEY_BACKSLASH, .characters = "\\zxcvbnm,./"},
    {.first = KEY_KP7, .characters = "789-456+1230."},
};

static const int lone_keys[KEYBOARD_CODES] = {
    [KEY_ESC] = KEYCODE_ESCAPE,
    [KEY_SPACE] = KEYCODE_SPACE,
    [KEY_KPENTER] = KEYCODE_ENTER,
    [KEY_KPSLASH] = '/',
    [KEY_KPASTERISK] = '*',
    [KEY_PAGEUP] = KEYCODE_PAGE_UP,
    [KEY_PAGEDOWN] = KEYCODE_PAGE_DOWN,
    [KEY_UP] = KEYCODE_UP,
    [KEY_DOWN] = KEYCODE_DOWN,
    [KEY_LEFT] = KEYCODE_LEFT,
    [KEY_RIGHT] = KEYCODE_RIGHT,
    [KEY_INSERT] = KEYCODE_INSERT,
    [KEY_DELETE] = KEYCODE_DELETE,
    [KEY_HOME] = KEYCODE_HOME,
    [KEY_END] = KEYCODE_END,
    [KEY_LEFTCTRL] = KEYCODE_CTRL,
    [KEY_RIGHTCTRL] = KEYCODE_RIGHT_CTRL,
    [KEY_LEFTALT] = KEYCODE_ALT,
    [KEY_RIGHTALT] = KEYCODE_RIGHT_ALT,
    [KEY_LEFTSHIFT] = KEYCODE_SHIFT,
    [KEY_RIGHTSHIFT] = KEYCODE_RIGHT_SHIFT,
};

/* 1 for F1, or 0. */
static int function_number(int code)
{
    if (code >= KEY_F1 && code <= KEY_F10) {
        return code - KEY_F1 + 1;
    }
    return code == KEY_F11 || code == KEY_F12 ? code - KEY_F11 + 11 : 0;
}

static int keycode_of(int code)
{
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int place = code - rows[i].first;
        if (place >= 0 && place < (int)strlen(rows[i].characters)) {
            return rows[i].characters[place];
        }
    }
    return function_number(code) > 0 ? KEYCODE_F1 + function_number(code) - 1 : lone_keys[code];
}

static bool is_chord(const struct keyboard *keyboard, int code)
{
    bool control = keyboard->held[KEY_LEFTCTRL] || keyboard->held[KEY_RIGHTCTRL];
    bool alt = keyboard->held[KEY_LEFTALT] || keyboard->held[KEY_RIGHTALT];
    return (control && (code == KEY_C || code == KEY_Z)) || (alt && function_number(code) > 0);
}

static void obey_chord(struct keyboard *keyboard, struct raw_event event, struct event_queue *queue)
{
    if (event.code == KEY_C || event.code == KEY_Z) {
        enum event_kind kind = event.code == KEY_C ? EVENT_INTERRUPT : EVENT_SUSPEND;
        event_queue_push(queue, (struct event){.kind = kind, .time = event.time});
    } else {
        keyboard->wanted_vt = function_number(event.code);
    }
}

static void set_key(struct keyboard *keyboard, int code, bool down, microseconds time,
                    struct event_queue *queue)
{
    if (keyboard->held[code] == down) {
        return;
    }
    keyboard->held[code] = down;
    int keycode = keycode_of(code);
    if (keycode != KEYCODE_NONE) {
        enum event_kind kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP;
        event_queue_push(queue, (struct event){.kind = kind, .time = time, .code = keycode});
    }
}

void keyboard_feed(struct keyboard *keyboard, struct raw_event event, struct event_queue *queue)
{
    bool is_edge = event.value == KEY_PRESSED || event.value == KEY_RELEASED;
    if (event.type != EV_KEY || event.code >= KEYBOARD_CODES || !is_edge) {
        return;
    }
    bool down = event.value == KEY_PRESSED;
    if (!down || keyboard->is_board || !is_chord(keyboard, event.code)) {
        set_key(keyboard, event.code, down, event.time, queue);
    } else if (keyboard->obeys_chords) {
        obey_chord(keyboard, event, queue);
    }
}

void keyboard_release_all(struct keyboard *keyboard, microseconds now, struct event_queue *queue)
{
    for (int code = 0; code < KEYBOARD_CODES; code++) {
        set_key(keyboard, code, false, now, queue);
    }
}
