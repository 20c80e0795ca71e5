/* The keypad that guards the owner's menu. Each wrong PIN doubles the wait before the next try. */
#include <string.h>

#include "arcade/arcade.h"

#define FIRST_WAIT_SECONDS 2
/* A little over four minutes: slow for a guesser, and bearable for an owner who comes after one. */
#define MOST_DOUBLINGS 7
#define KEYPAD_LETTERS 30
#define KEYPAD_COLUMNS 3

static void enter(struct arcade *arcade)
{
    arcade->memory.typed = label_of("");
}

static int seconds_to_wait(const struct arcade *arcade)
{
    microseconds left = arcade->memory.locked_until - arcade->now;
    return left > 0 ? (int)(left / MICROSECONDS_PER_SECOND) + 1 : 0;
}

static void add_digit(struct arcade *arcade, int digit)
{
    if (seconds_to_wait(arcade) == 0 && strlen(arcade->memory.typed.text) < LONGEST_PIN) {
        label_add_number(&arcade->memory.typed, digit, 1);
    }
}

static void try_pin(struct arcade *arcade, int unused)
{
    (void)unused;
    struct scene_memory *memory = &arcade->memory;
    if (memory->typed.text[0] == '\0') {
        return;
    }
    if (strcmp(memory->typed.text, arcade->settings.pin) == 0) {
        memory->wrong_pins = 0;
        arcade->settings = arcade->standing;
        arcade_go(arcade, &owner_scene);
        return;
    }
    microseconds wait = (microseconds)FIRST_WAIT_SECONDS * MICROSECONDS_PER_SECOND;
    memory->locked_until = arcade->now + (wait << memory->wrong_pins);
    memory->wrong_pins = int_min(memory->wrong_pins + 1, MOST_DOUBLINGS);
    arcade_cue(arcade, "arcade.refuse");
    enter(arcade);
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    if (!event_is_key_press(event)) {
        return false;
    }
    if (event->code >= '0' && event->code <= '9') {
        add_digit(arcade, event->code - '0');
        arcade->focus = NO_WIDGET;
        return true;
    }
    if (event->code == KEYCODE_BACKSPACE) {
        enter(arcade);
    }
    /* The pause key, held down to get here, may still be repeating. */
    return event->kind == EVENT_KEY_TYPED &&
           keys_include(&arcade->settings.bindings.pause, event->code);
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    struct label prompt = label_of("OWNER'S PIN");
    struct label stars = {{0}};
    memset(stars.text, '*', strlen(arcade->memory.typed.text));
    if (seconds_to_wait(arcade) > 0) {
        prompt = label_of("WRONG PIN. WAIT ");
        label_add_number(&prompt, seconds_to_wait(arcade), 1);
    }
    layout_stack(layout, KEYPAD_LETTERS, true);
    layout_line(layout, prompt.text, seconds_to_wait(arcade) > 0 ? COLOUR_SALMON : COLOUR_MIST);
    layout_text(layout, layout_row(layout, 2), stars.text, COLOUR_GOLD);
    struct rect row = {0};
    for (int i = 0; i < KEYPAD_COLUMNS * KEYPAD_COLUMNS; i++) {
        row = i % KEYPAD_COLUMNS == 0 ? layout_button_row(layout) : row;
        layout_button(layout, row_part(row, i % KEYPAD_COLUMNS, 1, KEYPAD_COLUMNS),
                      label_of_number(i + 1, 1).text, add_digit, i + 1);
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, KEYPAD_COLUMNS), "CANCEL", menu_open, 0);
    layout_button(layout, row_part(row, 1, 1, KEYPAD_COLUMNS), "0", add_digit, 0);
    struct widget *done =
        layout_button(layout, row_part(row, 2, 1, KEYPAD_COLUMNS), "OK", try_pin, 0);
    done->tint = &ramp_green;
    done->preferred = true;
    layout_centre(layout);
}

const struct scene pin_scene = {
    .name = "pin",
    .enter = enter,
    .event = take_event,
    .back = menu_open,
    .lay_out = lay_out,
    .draw = menu_draw_backdrop,
};
