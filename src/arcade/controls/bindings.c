#include "arcade/controls/bindings.h"

#include <assert.h>
#include <string.h>

#include "system/keynames.h"

#define NO_SLOT (-1)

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

const struct keys *bindings_slot(const struct bindings *bindings, int slot)
{
    assert(slot >= 0 && slot < SLOT_COUNT);
    if (slot >= SLOT_PAUSE) {
        return slot == SLOT_PAUSE ? &bindings->pause : &bindings->join;
    }
    return &bindings->of_player[slot / BUTTON_PAUSE][slot % BUTTON_PAUSE];
}

static int slot_of(const struct bindings *bindings, int code)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (keys_include(bindings_slot(bindings, slot), code)) {
            return slot;
        }
    }
    return NO_SLOT;
}

bool bindings_use(const struct bindings *bindings, int code)
{
    return slot_of(bindings, code) != NO_SLOT;
}

bool bindings_clash(const struct bindings *bindings)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        for (int i = 0; i < KEYS_EACH; i++) {
            int code = bindings_slot(bindings, slot)->code[i];
            if (code != KEYCODE_NONE && slot_of(bindings, code) != slot) {
                return true;
            }
        }
    }
    return false;
}

static bool was_chosen(const struct bindings *bindings, int code)
{
    int slot = slot_of(bindings, code);
    return slot != NO_SLOT && slot != slot_of(&default_bindings, code);
}

/* Which of its two names a key goes by. One of another alphabet also stands in for the chosen Latin
 * letter at its place, as people switch between the two. */
static int name_in_force(const struct bindings *bindings, int code, int place)
{
    if (was_chosen(bindings, code) || (was_chosen(bindings, place) && code <= '~')) {
        return code;
    }
    return bindings_use(bindings, place) || place == QUIT_KEY ? place : code;
}

static int key_of(const struct bindings *bindings, const struct event *event)
{
    return name_in_force(bindings, event->code, event->place);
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
    return is_key && find_key(bindings, key_of(bindings, event), binding);
}

bool bindings_join(const struct bindings *bindings, const struct event *event)
{
    return event_is_key_press(event) && keys_include(&bindings->join, key_of(bindings, event));
}

bool bindings_quit(const struct bindings *bindings, const struct event *event)
{
    return event_is_key_press(event) && key_of(bindings, event) == QUIT_KEY &&
           !bindings_use(bindings, QUIT_KEY);
}

static int cap_of(const struct bindings *bindings, const struct keycaps *keycaps, int code)
{
    int cap = keycaps != NULL && code < KEY_PLACES ? keycaps->at[code] : KEYCODE_NONE;
    return cap != KEYCODE_NONE && name_in_force(bindings, cap, code) == code ? cap : code;
}

struct label bindings_label(const struct bindings *bindings, const struct keycaps *keycaps,
                            int code)
{
    return key_cap(cap_of(bindings, keycaps, code));
}

/* Takes a key from whichever slot has it. If it was the first there, `spare` takes its place. */
static void withdraw(struct bindings *bindings, int code, int spare)
{
    int slot = slot_of(bindings, code);
    if (slot == NO_SLOT) {
        return;
    }
    struct keys *keys = (struct keys *)bindings_slot(bindings, slot);
    int index = index_of(keys, code);
    if (index == 0) {
        keys->code[0] = spare;
        return;
    }
    memmove(&keys->code[index], &keys->code[index + 1],
            (size_t)(KEYS_EACH - 1 - index) * sizeof *keys->code);
    keys->code[KEYS_EACH - 1] = KEYCODE_NONE;
}

bool bindings_assign(struct bindings *bindings, int slot, const struct event *press,
                     const struct keycaps *keycaps)
{
    struct bindings trial = *bindings;
    int *first = (int *)&bindings_slot(&trial, slot)->code[0];
    if (*first == key_of(bindings, press)) {
        return true;
    }
    /* Once it has moved, the old key will go by its letter. */
    int cap = cap_of(bindings, keycaps, *first);
    int spare = cap <= '~' ? cap : *first;
    withdraw(&trial, key_of(bindings, press), spare);
    *first = press->code;
    if (bindings_clash(&trial) || slot_of(&trial, key_of(&trial, press)) != slot) {
        return false;
    }
    *bindings = trial;
    return true;
}
