#include "arcade/scenes/keys.h"

#include <string.h>

#include "arcade/controls/hints.h"
#include "arcade/scenes/dressing.h"
#include "system/keynames.h"

#define WIDEST_PANEL 54
#define FRAME_LETTERS 4
#define COLUMNS 3
#define SLOT_LETTERS 15
#define NO_SLOT (-1)

enum {
    ID_BACK = 1,
    ID_RESET,
    ID_CANCEL,
    ID_FIRST_PLAYER,
    ID_FIRST_SLOT = ID_FIRST_PLAYER + MAX_PLAYERS,
};

struct key_screen {
    struct scene scene;
    struct preferences *preferences;
    int player;  /* whose keys are shown */
    int waiting; /* the slot that the next key goes in, or NO_SLOT */
    bool just_answered;
    struct label news;
};

static struct label purpose_of(int slot)
{
    if (slot >= SLOT_PAUSE) {
        return label_of(slot == SLOT_PAUSE ? "PAUSE" : "JOIN");
    }
    return label_of_name(button_names[slot % BUTTON_PAUSE]);
}

static struct label full_purpose_of(int slot)
{
    struct label label = label_of(slot >= SLOT_PAUSE ? "" : slot < BUTTON_PAUSE ? "P1 " : "P2 ");
    label_add(&label, purpose_of(slot).text);
    return label;
}

static struct label key_in(const struct key_screen *screen, int slot)
{
    const struct ui *ui = screen->scene.ui;
    return bindings_label(ui->bindings, ui_abilities(ui).keycaps,
                          bindings_slot(ui->bindings, slot)->code[0]);
}

static void put_in_force(struct key_screen *screen, const struct bindings *wanted)
{
    struct settings *settings = &screen->preferences->current;
    struct bindings before = settings->bindings;
    settings->bindings = *wanted;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const struct keys *keys = bindings_slot(&settings->bindings, slot);
        if (memcmp(keys, bindings_slot(&before, slot), sizeof *keys) != 0) {
            size_t offset = (size_t)((const char *)keys - (const char *)settings);
            preferences_chose(screen->preferences, setting_at(offset));
        }
    }
}

static void stop_waiting(struct key_screen *screen)
{
    screen->scene.focus = ID_FIRST_SLOT + screen->waiting;
    screen->waiting = NO_SLOT;
}

/* Whatever lost its key to the slot must be pointed out, as it may be on the other page. */
static void tell_of_swap(struct key_screen *screen, const struct bindings *before)
{
    const struct bindings *now = screen->scene.ui->bindings;
    screen->news = label_of("");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const struct keys *keys = bindings_slot(now, slot);
        if (slot != screen->waiting &&
            memcmp(keys, bindings_slot(before, slot), sizeof *keys) != 0) {
            screen->news = full_purpose_of(slot);
            label_add(&screen->news, " is now ");
            label_add(&screen->news, key_in(screen, slot).text);
        }
    }
}

static void take_key(struct key_screen *screen, const struct event *press)
{
    struct ui *ui = screen->scene.ui;
    const struct bindings before = *ui->bindings;
    struct bindings wanted = before;
    if (!bindings_assign(&wanted, screen->waiting, press, ui_abilities(ui).keycaps)) {
        screen->news = label_of("That key is taken: try another");
        return;
    }
    put_in_force(screen, &wanted);
    tell_of_swap(screen, &before);
    stop_waiting(screen);
    ui_cue(ui, "arcade.select");
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct key_screen *screen = (struct key_screen *)scene;
    if (!event_is_key_press(event)) {
        return false;
    }
    /* The key that asked must not answer by repeating, nor the one that answered go on to press a
     * button. Arrows may repeat, to get about. */
    bool is_arrow = event->code >= KEYCODE_UP && event->code <= KEYCODE_RIGHT;
    bool is_new = scene->ui->repeats.stroke == STROKE_NEW || is_arrow;
    if (!is_new && (screen->waiting != NO_SLOT || screen->just_answered)) {
        return true;
    }
    screen->just_answered = screen->waiting != NO_SLOT;
    if (screen->waiting == NO_SLOT || event->code == KEYCODE_ESCAPE) {
        return false;
    }
    take_key(screen, event);
    return true;
}

static void press(struct scene *scene, int id)
{
    struct key_screen *screen = (struct key_screen *)scene;
    screen->news = label_of("");
    if (screen->waiting != NO_SLOT) {
        stop_waiting(screen);
    } else if (id >= ID_FIRST_SLOT) {
        screen->waiting = id - ID_FIRST_SLOT;
    } else if (id >= ID_FIRST_PLAYER) {
        screen->player = id - ID_FIRST_PLAYER;
    } else if (id == ID_RESET) {
        put_in_force(screen, &default_bindings);
        screen->news = label_of("All keys are as they came");
    } else {
        scene_close(scene);
    }
}

static void lay_out_question(const struct key_screen *screen, struct layout *layout)
{
    struct label question = label_of("Press the key for ");
    label_add(&question, full_purpose_of(screen->waiting).text);
    struct label present = label_of("It is now ");
    label_add(&present, key_in(screen, screen->waiting).text);
    layout_panel(layout, "KEYS", COLOUR_GOLD);
    layout_line(layout, question.text, COLOUR_WHITE);
    layout_line(layout, present.text, COLOUR_MIST);
    layout_line(layout, screen->news.text, COLOUR_SALMON);
    layout_button(layout, row_part(layout_button_row(layout), 1, 2, 4), ID_CANCEL, "CANCEL");
}

static void lay_out_slot(const struct key_screen *screen, struct layout *layout, struct rect grid,
                         int slot)
{
    struct label text = purpose_of(slot);
    label_add(&text, ": ");
    label_add(&text, key_in(screen, slot).text);
    layout_button(layout, grid, ID_FIRST_SLOT + slot, text.text)->preferred = slot == 0;
}

static void lay_out_table(const struct key_screen *screen, struct layout *layout)
{
    /* The directions lie as they do under the hand, where there is room. */
    static const enum button wide[BUTTON_PAUSE] = {BUTTON_ACTION, BUTTON_UP,   BUTTON_JUMP,
                                                   BUTTON_LEFT,   BUTTON_DOWN, BUTTON_RIGHT};
    static const enum button narrow[BUTTON_PAUSE] = {BUTTON_ACTION, BUTTON_JUMP, BUTTON_UP,
                                                     BUTTON_DOWN,   BUTTON_LEFT, BUTTON_RIGHT};
    bool is_wide = layout->screen.w - FRAME_LETTERS >= COLUMNS * SLOT_LETTERS;
    const enum button *order = is_wide ? wide : narrow;
    int columns = is_wide ? COLUMNS : COLUMNS - 1;
    layout_stack(layout, int_min(WIDEST_PANEL, layout->screen.w - FRAME_LETTERS), true);
    bool has_news = screen->news.text[0] != '\0';
    layout_line(layout, has_news ? screen->news.text : "Choose a key to change",
                has_news ? COLOUR_AQUA : COLOUR_GOLD);
    struct rect row = layout_button_row(layout);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct widget *tab =
            layout_button(layout, row_part(row, player, 1, MAX_PLAYERS), ID_FIRST_PLAYER + player,
                          player == 0 ? "PLAYER 1" : "PLAYER 2");
        tab->selects = true;
        tab->lit = player == screen->player;
    }
    for (int i = 0; i < COUNT_OF(wide); i++) {
        row = i % columns == 0 ? layout_button_row(layout) : row;
        lay_out_slot(screen, layout, row_part(row, i % columns, 1, columns),
                     screen->player * BUTTON_PAUSE + (int)order[i]);
    }
    row = layout_button_row(layout);
    lay_out_slot(screen, layout, row_part(row, 0, 1, 2), SLOT_PAUSE);
    lay_out_slot(screen, layout, row_part(row, 1, 1, 2), SLOT_JOIN);
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_BACK, "BACK");
    layout_button(layout, row_part(row, 1, 1, 2), ID_RESET, "RESET ALL");
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct key_screen *screen = (const struct key_screen *)scene;
    /* This is a screen for a keyboard, and has too many rows for each to be a finger tall. */
    layout_begin(layout, &layout->view, false);
    (screen->waiting != NO_SLOT ? lay_out_question : lay_out_table)(screen, layout);
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    if (((const struct key_screen *)scene)->waiting == NO_SLOT) {
        dressing_draw_hints(scene, "back", surface);
        return;
    }
    struct hints hints = {0};
    hints_add(&hints, "cancel", "ESC");
    hints_draw(&hints, surface);
}

static const struct scene_type keys_scene = {
    .name = "keys",
    .size = sizeof(struct key_screen),
    .is_side_trip = true,
    .back = ID_BACK,
    .press = press,
    .event = take_event,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void keys_open(struct ui *ui, struct preferences *preferences)
{
    struct key_screen *screen = scene_open(ui, &keys_scene);
    screen->preferences = preferences;
    screen->waiting = NO_SLOT;
}
