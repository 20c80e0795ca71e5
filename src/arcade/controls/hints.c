#include "arcade/controls/hints.h"

#include <assert.h>
#include <string.h>

#include "core/text.h"

#define GAP 3

void hints_add(struct hints *hints, const char *purpose, const char *means)
{
    if (purpose != NULL && hints->count < MAX_HINTS) {
        struct label *hint = &hints->hint[hints->count++];
        *hint = label_of(purpose);
        label_add(hint, ": ");
        label_add(hint, means);
    }
}

void hints_add_quit(struct hints *hints, const struct bindings *bindings,
                    const struct keycaps *keycaps)
{
    struct label key = bindings_label(bindings, keycaps, QUIT_KEY);
    hints_add(hints, "quit", bindings_use(bindings, QUIT_KEY) ? "CTRL-C" : key.text);
}

static struct label first_key(const struct hint_context *context, const struct keys *keys)
{
    return bindings_label(context->bindings, context->abilities.keycaps, keys->code[0]);
}

static void add_word(struct label *label, const char *word)
{
    label_add(label, label->text[0] != '\0' ? " " : "");
    label_add(label, word);
}

static struct label direction_keys(const struct hint_context *context, const struct keys *keys)
{
    static const enum button order[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT};
    struct label names = {{0}};
    for (int i = 0; i < COUNT_OF(order); i++) {
        add_word(&names, first_key(context, &keys[order[i]]).text);
    }
    struct label means = label_of(context->abilities.key_releases ? "hold" : "tap");
    add_word(&means, strcmp(names.text, "UP LEFT DOWN RIGHT") == 0 ? "ARROWS" : names.text);
    return means;
}

static void hint_one_player(struct hints *hints, const struct hint_context *context)
{
    const struct control_scheme *scheme = context->scheme;
    const struct keys *keys = context->bindings->of_player[0];
    struct label move = direction_keys(context, keys);
    if (context->abilities.mouse && scheme->touch != TOUCH_TAP) {
        add_word(&move, "or mouse");
    }
    bool clicks = context->device == DEVICE_MOUSE;
    hints_add(hints, scheme->move_verb, move.text);
    hints_add(hints, scheme->action_verb,
              clicks ? "click" : first_key(context, &keys[BUTTON_ACTION]).text);
    hints_add(hints, scheme->jump_verb,
              clicks ? "right click" : first_key(context, &keys[BUTTON_JUMP]).text);
}

static void hint_two_players(struct hints *hints, const struct hint_context *context)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct keys *keys = context->bindings->of_player[seat != context->first_seat];
        struct label means = {{0}};
        if (context->scheme->move_verb != NULL) {
            means = direction_keys(context, keys);
            label_add(&means, ",");
        }
        add_word(&means, first_key(context, &keys[BUTTON_ACTION]).text);
        if (context->scheme->jump_verb != NULL) {
            label_add(&means, ",");
            add_word(&means, first_key(context, &keys[BUTTON_JUMP]).text);
        }
        hints_add(hints, seat == 0 ? "P1" : "P2", means.text);
    }
}

static void hint_keys(struct hints *hints, const struct hint_context *context)
{
    if (context->people == 1) {
        hint_one_player(hints, context);
    } else if (context->people > 1) {
        hint_two_players(hints, context);
    }
    hints_add(hints, "pause", first_key(context, &context->bindings->pause).text);
    if (context->can_join) {
        hints_add(hints, "friend joins", first_key(context, &context->bindings->join).text);
    }
}

static void hint_touch(struct hints *hints, const struct hint_context *context)
{
    static const char *const drag[MAX_PLAYERS] = {"slide the red mallet", "slide the blue mallet"};
    const struct control_scheme *scheme = context->scheme;
    bool alone = context->people == 1;
    bool one_finger = context->abilities.contacts == 1;
    switch (scheme->touch) {
    case TOUCH_AIM:
        hints_add(hints, scheme->move_verb,
                  alone ? drag[context->first_seat] : "slide in your half");
        if (context->can_join && !one_finger) {
            hints_add(hints, "friend joins", drag[other_seat(context->first_seat)]);
        }
        break;
    case TOUCH_TAP:
        hints_add(hints, scheme->action_verb, alone ? "tap anywhere" : "tap your half");
        break;
    case TOUCH_STICK:
        hints_add(hints, scheme->move_verb, one_finger ? "slide" : "left thumb");
        hints_add(hints, scheme->action_verb, one_finger ? "tap" : "right thumb");
        break;
    }
}

static void hint_pad(struct hints *hints, const struct hint_context *context)
{
    hints_add(hints, context->scheme->move_verb, "stick");
    hints_add(hints, context->scheme->action_verb, "button 1");
    hints_add(hints, context->scheme->jump_verb, "button 2");
    hints_add(hints, "pause", "START");
    if (context->can_join && context->abilities.pads > 1) {
        hints_add(hints, "friend joins", "other pad");
    }
}

struct hints hints_for_play(const struct hint_context *context)
{
    struct hints hints = {0};
    if (context->device == DEVICE_KEYS || context->device == DEVICE_MOUSE) {
        hint_keys(&hints, context);
    } else if (context->people > 0) {
        (context->device == DEVICE_TOUCH ? hint_touch : hint_pad)(&hints, context);
    }
    return hints;
}

static const char *touch_name(const struct hint_context *context, enum button button)
{
    const struct control_scheme *scheme = context->scheme;
    bool has_gamepad = scheme->touch == TOUCH_STICK && context->abilities.contacts > 1;
    if (button < BUTTON_ACTION) {
        return has_gamepad ? "left thumb" : "slide a finger";
    }
    if (button == BUTTON_JUMP) {
        return scheme->jump_verb;
    }
    return has_gamepad ? scheme->action_verb : "tap";
}

struct label hints_control_name(const struct hint_context *context, enum button button)
{
    static const char *const of_mouse[] = {"move the mouse", "click", "right click"};
    static const char *const of_pad[] = {"stick", "button 1", "button 2"};
    assert(button < BUTTON_PAUSE);
    int index = int_max(0, 1 + (int)button - BUTTON_ACTION);
    switch (context->device) {
    case DEVICE_TOUCH:
        return label_of_name(touch_name(context, button));
    case DEVICE_MOUSE:
        return label_of_name(of_mouse[index]);
    case DEVICE_PAD:
        return label_of_name(of_pad[index]);
    default:
        return first_key(context, &context->bindings->of_player[0][button]);
    }
}

void hints_draw(const struct hints *hints, struct surface *surface)
{
    const struct viewport *view = &surface->view;
    int columns = FIX(view->visible.w) / view->letter.x;
    char line[MAX_HINTS * (LABEL_CAPACITY + GAP)];
    int length = 0; /* in bytes */
    for (int i = 0; i < hints->count; i++) {
        int gap = i > 0 ? GAP : 0;
        int more = (int)strlen(hints->hint[i].text);
        columns -= gap + text_length(hints->hint[i].text);
        if (columns < 0) {
            break;
        }
        memset(line + length, ' ', (size_t)gap);
        memcpy(line + length + gap, hints->hint[i].text, (size_t)more);
        length += gap + more;
    }
    line[length] = '\0';
    struct point at = {rect_centre(view->visible).x, viewport_line_y(view, -1)};
    surface_text(
        surface, at, line,
        (struct text_style){.colour = COLOUR_SILVER, .align = ALIGN_CENTRE, .outlined = true});
}
