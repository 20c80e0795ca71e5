/* Signing a score, by typing or from a grid of letters. */
#include <ctype.h>
#include <string.h>

#include "arcade/arcade.h"

#define ALPHABET 26
#define GRID_COLUMNS 7
#define KEY_LETTERS 5

static int typed_count(const struct arcade *arcade)
{
    return (int)strlen(arcade->memory.typed.text);
}

static void enter(struct arcade *arcade)
{
    arcade->memory.typed = label_of("");
    arcade->memory.refused = false;
}

static void add_letter(struct arcade *arcade, int letter)
{
    if (typed_count(arcade) < INITIALS) {
        label_add(&arcade->memory.typed, (char[]){(char)letter, '\0'});
    }
    if (typed_count(arcade) == INITIALS) {
        arcade->focus = NO_WIDGET; /* on to OK */
    }
    arcade->memory.refused = false;
}

static void rub_out(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->memory.typed.text[int_max(0, typed_count(arcade) - 1)] = '\0';
}

/* What is missing shows as dashes. */
static struct label padded(const struct arcade *arcade)
{
    struct label initials = arcade->memory.typed;
    label_add(&initials, &NO_INITIALS[typed_count(arcade)]);
    return initials;
}

static void sign(struct arcade *arcade, struct score *score, const char *initials)
{
    struct failure failure;
    enum store_result result =
        scores_sign(&arcade->scores, arcade->folder, score, initials, &failure);
    arcade_note_scores(arcade, result, &failure);
}

/* Those that were passed over in a hurry to retry are signed too. */
static void sign_all(struct arcade *arcade, const char *initials)
{
    struct scene_memory *memory = &arcade->memory;
    sign(arcade, &memory->earned, initials);
    for (int i = 1; i < memory->nameless_count; i++) {
        sign(arcade, &memory->nameless[i], initials);
    }
    memory->nameless_count = 0;
    memcpy(memory->initials, initials, sizeof memory->initials);
}

static void finish(struct arcade *arcade, int unused)
{
    (void)unused;
    struct scene_memory *memory = &arcade->memory;
    struct label initials = padded(arcade);
    if (initials_are_rude(initials.text)) {
        enter(arcade);
        memory->refused = true;
        arcade->focus = NO_WIDGET;
        arcade_cue(arcade, "arcade.refuse");
        return;
    }
    if (typed_count(arcade) > 0) {
        sign_all(arcade, initials.text);
    }
    scores_open(arcade, arcade->play.game, arcade->play.setup.level);
}

static void back(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &end_scene);
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    bool is_key = event_is_key_press(event);
    if (is_key && event->code < KEYCODE_UP && isalnum(event->code)) {
        add_letter(arcade, toupper(event->code));
        arcade->focus = NO_WIDGET;
    } else if ((is_key && event->code == KEYCODE_BACKSPACE) ||
               (event->kind == EVENT_PAD_DOWN && event->code == BUTTON_JUMP)) {
        rub_out(arcade, 0);
    } else {
        return false;
    }
    arcade_cue(arcade, "arcade.move");
    return true;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    bool refused = arcade->memory.refused;
    /* A key is as wide as it is tall. */
    int key_letters = int_max(KEY_LETTERS, layout->button_lines * KEY_LETTERS / 3 + 1);
    layout_stack(layout, int_min(GRID_COLUMNS * key_letters, layout->screen.w - 4), true);
    layout_line(layout, refused ? "TRY OTHER LETTERS" : "YOUR INITIALS",
                refused ? COLOUR_SALMON : COLOUR_MIST);
    layout_title(layout, padded(arcade).text, COLOUR_GOLD);
    struct rect row = {0};
    for (int i = 0; i < ALPHABET; i++) {
        row = i % GRID_COLUMNS == 0 ? layout_button_row(layout) : row;
        layout_button(layout, row_part(row, i % GRID_COLUMNS, 1, GRID_COLUMNS),
                      (char[]){(char)('A' + i), '\0'}, add_letter, 'A' + i);
    }
    struct rect next_to_last = row_part(row, GRID_COLUMNS - 2, 1, GRID_COLUMNS);
    layout_button(layout, next_to_last, "DEL", rub_out, 0)->tint = &ramp_red;
    struct widget *done =
        layout_button(layout, row_part(row, GRID_COLUMNS - 1, 1, GRID_COLUMNS), "OK", finish, 0);
    done->tint = &ramp_green;
    done->preferred = typed_count(arcade) > 0;
    layout_centre(layout);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    menu_draw_backdrop(arcade, surface);
    if (arcade->device == DEVICE_KEYS || arcade->device == DEVICE_MOUSE) {
        struct hints hints = {0};
        hints_add(&hints, "type", "three letters");
        bool on_ok = arcade->focus == NO_WIDGET && typed_count(arcade) > 0;
        hints_add(&hints, on_ok ? "done" : "press", "ENTER");
        hints_add(&hints, "back", "ESC");
        hints_draw(&hints, surface);
    }
}

const struct scene initials_scene = {
    .name = "initials",
    .enter = enter,
    .event = take_event,
    .back = back,
    .lay_out = lay_out,
    .draw = draw,
    .music = menu_music,
};
