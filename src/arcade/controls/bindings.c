#include "arcade/controls/bindings.h"

const struct bindings default_bindings = {
    .of_player[0] =
        {
            [BUTTON_UP] = {{'w'}},
            [BUTTON_DOWN] = {{'s'}},
            [BUTTON_LEFT] = {{'a'}},
            [BUTTON_RIGHT] = {{'d'}},
            [BUTTON_ACTION] = {{KEYCODE_SPACE, 'f', KEYCODE_CTRL}},
            [BUTTON_JUMP] = {{'g', KEYCODE_ALT, KEYCODE_SHIFT}},
        },
    .of_player[1] =
        {
            [BUTTON_UP] = {{KEYCODE_UP}},
            [BUTTON_DOWN] = {{KEYCODE_DOWN}},
            [BUTTON_LEFT] = {{KEYCODE_LEFT}},
            [BUTTON_RIGHT] = {{KEYCODE_RIGHT}},
            [BUTTON_ACTION] = {{KEYCODE_ENTER, '.'}},
            [BUTTON_JUMP] = {{'/'}},
        },
    .pause = {{'p', KEYCODE_ESCAPE}},
    .join = {{'2'}},
};

static int index_of(const struct keys *keys, int code)
{
    for (int i = 0; i < KEYS_EACH && code != KEYCODE_NONE; i++) {
        if (keys->code[i] == code) {
            return i;
        }
    }
    return -1;
}

bool keys_include(const struct keys *keys, int code)
{
    return index_of(keys, code) >= 0;
}

bool event_is_key_press(const struct event *event)
{
    return event->kind == EVENT_KEY_TYPED || event->kind == EVENT_KEY_DOWN;
}

bool event_is_press(const struct event *event)
{
    return event_is_key_press(event) || event->kind == EVENT_PAD_DOWN ||
           event->kind == EVENT_CONTROL || event->kind == EVENT_TOUCH_DOWN ||
           event->kind == EVENT_MOUSE_CLICK;
}

static bool find_key(const struct bindings *bindings, int code, struct binding *binding)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (enum button button = 0; button < BUTTON_PAUSE; button++) {
            int index = index_of(&bindings->of_player[player][button], code);
            if (index >= 0) {
                *binding = (struct binding){player, button, player * KEYS_EACH + index};
                return true;
            }
        }
    }
    *binding = (struct binding){.button = BUTTON_PAUSE};
    return keys_include(&bindings->pause, code) ||
           (code == START_KEY && !keys_include(&bindings->join, code));
}

bool bindings_find(const struct bindings *bindings, const struct event *event,
                   struct binding *binding)
{
    const int pad_sources = 16;
    if (event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP) {
        *binding = (struct binding){.button = (enum button)event->code,
                                    .source = MAX_PLAYERS * KEYS_EACH + event->id % pad_sources};
        return true;
    }
    bool is_key = event_is_key_press(event) || event->kind == EVENT_KEY_UP;
    return is_key && find_key(bindings, event->code, binding);
}
