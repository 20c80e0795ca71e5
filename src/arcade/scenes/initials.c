#include "arcade/scenes/initials.h"

#include <ctype.h>
#include <string.h>

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/table.h"
#include "arcade/ui/navigation.h"

#define ALPHABET 26
#define GRID_COLUMNS 7
#define KEY_LETTERS 5

enum {
    ID_BACK = 1,
    ID_RUB_OUT,
    ID_OK,
    ID_FIRST_LETTER,
};

struct initials {
    struct scene scene;
    struct play *play;
    struct scoreboard *board;
    int seat; /* of the player who is signing */
    struct label typed;
    bool refused;
};

/* MAX_PLAYERS if there is none. */
static int next_signer(const struct scoreboard *board, int from)
{
    int seat = from;
    while (seat < MAX_PLAYERS && board->signer[seat].recent_count == 0) {
        seat++;
    }
    return seat;
}

bool initials_are_wanted(const struct scoreboard *board)
{
    return next_signer(board, 0) < MAX_PLAYERS;
}

static int typed_count(const struct initials *initials)
{
    return (int)strlen(initials->typed.text);
}

static void add_letter(struct initials *initials, int letter)
{
    if (typed_count(initials) < INITIALS) {
        label_add(&initials->typed, (char[]){(char)letter, '\0'});
    }
    if (typed_count(initials) == INITIALS) {
        initials->scene.focus = NO_WIDGET; /* on to OK */
    }
    initials->refused = false;
}

static void rub_out(struct initials *initials)
{
    initials->typed.text[int_max(0, typed_count(initials) - 1)] = '\0';
}

/* What is missing shows as dashes. */
static struct label padded(const struct initials *initials)
{
    struct label label = initials->typed;
    label_add(&label, &NO_INITIALS[typed_count(initials)]);
    return label;
}

static void finish(struct initials *initials)
{
    struct ui *ui = initials->scene.ui;
    struct label name = padded(initials);
    bool has_letters = typed_count(initials) > 0;
    initials->typed = label_of("");
    initials->scene.focus = NO_WIDGET;
    initials->refused = initials_are_rude(name.text);
    if (initials->refused) {
        ui_cue(ui, "arcade.refuse");
        return;
    }
    if (has_letters) {
        scoreboard_sign(initials->board, initials->seat, name.text);
    }
    int next = next_signer(initials->board, initials->seat + 1);
    if (next < MAX_PLAYERS) {
        initials->seat = next;
    } else {
        table_open(ui, initials->board, scoreboard_key(play_match(initials->play)), initials->play);
    }
}

static void press(struct scene *scene, int id)
{
    struct initials *initials = (struct initials *)scene;
    if (id == ID_BACK) {
        scene_close(scene);
    } else if (id == ID_RUB_OUT) {
        rub_out(initials);
    } else if (id == ID_OK) {
        finish(initials);
    } else {
        add_letter(initials, 'A' + id - ID_FIRST_LETTER);
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct initials *initials = (struct initials *)scene;
    bool is_key = event_is_key_press(event);
    /* Initials are Latin, and a keyboard of another alphabet has those letters on it too. */
    int letter = event->code <= '~' ? event->code : event->place;
    if (is_key && isalnum(letter)) {
        add_letter(initials, toupper(letter));
        scene->focus = NO_WIDGET;
    } else if ((is_key && event->code == KEYCODE_BACKSPACE) ||
               navigation_button(scene->ui->bindings, event) == BUTTON_JUMP) {
        rub_out(initials);
    } else {
        return false;
    }
    ui_cue(scene->ui, "arcade.move");
    return true;
}

static void lay_out_prompt(const struct initials *initials, struct layout *layout)
{
    static const char *const whose[MAX_PLAYERS] = {"PLAYER 1'S INITIALS", "PLAYER 2'S INITIALS"};
    if (initials->refused) {
        layout_line(layout, "TRY OTHER LETTERS", COLOUR_SALMON);
    } else if (play_hint_context(initials->play).people > 1 ||
               initials->board->signer[other_seat(initials->seat)].recent_count > 0) {
        layout_line(layout, whose[initials->seat], ramp_of_player(initials->seat)->tone[3]);
    } else {
        layout_line(layout, "YOUR INITIALS", COLOUR_MIST);
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct initials *initials = (const struct initials *)scene;
    /* A key is as wide as it is tall. */
    int key_letters = int_max(KEY_LETTERS, layout->button_lines * KEY_LETTERS / 3 + 1);
    layout_stack(layout, int_min(GRID_COLUMNS * key_letters, layout->screen.w - 4), true);
    lay_out_prompt(initials, layout);
    layout_title(layout, padded(initials).text, COLOUR_GOLD);
    struct rect row = {0};
    for (int i = 0; i < ALPHABET; i++) {
        row = i % GRID_COLUMNS == 0 ? layout_button_row(layout) : row;
        layout_button(layout, row_part(row, i % GRID_COLUMNS, 1, GRID_COLUMNS), ID_FIRST_LETTER + i,
                      (char[]){(char)('A' + i), '\0'});
    }
    struct rect next_to_last = row_part(row, GRID_COLUMNS - 2, 1, GRID_COLUMNS);
    layout_button(layout, next_to_last, ID_RUB_OUT, "DEL")->tint = &ramp_red;
    struct widget *done =
        layout_button(layout, row_part(row, GRID_COLUMNS - 1, 1, GRID_COLUMNS), ID_OK, "OK");
    done->tint = &ramp_green;
    done->preferred = typed_count(initials) > 0;
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    enum device_kind device = scene->ui->device.kind;
    dressing_draw_backdrop(scene, surface);
    struct hints hints = {0};
    if (device == DEVICE_PAD) {
        hints_add(&hints, "done", "START");
        hints_add(&hints, "rub out", "button 2");
        hints_add(&hints, "press", "button 1");
    } else if (device != DEVICE_TOUCH) {
        hints_add(&hints, "type", "three letters");
        bool on_ok = scene->focus == NO_WIDGET && typed_count((const struct initials *)scene) > 0;
        hints_add(&hints, on_ok ? "done" : "press", "ENTER");
        hints_add(&hints, "back", "ESC");
    }
    hints_draw(&hints, surface);
}

static const struct scene_type initials_scene = {
    .name = "initials",
    .size = sizeof(struct initials),
    .back = ID_BACK,
    .start = ID_OK,
    .press = press,
    .event = take_event,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void initials_open(struct ui *ui, struct play *play, struct scoreboard *board)
{
    struct initials *initials = scene_open(ui, &initials_scene);
    initials->play = play;
    initials->board = board;
    initials->seat = next_signer(board, 0);
}
