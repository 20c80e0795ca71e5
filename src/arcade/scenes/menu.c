/* The title menu: a tab for each game, a live preview, and who is playing at what level. */
#include <ctype.h>

#include "arcade/arcade.h"
#include "arcade/ui/backdrop.h"
#include "arcade/ui/widgets.h"
#include "data/arcade.h"
#include "games/games.h"

#define WIDE_LETTERS 60 /* from here on, the options fit in one row */
#define LOGO_LINES 4
/* Shares of a row. */
#define BUTTON 4
#define WIDE_BUTTON 5

void menu_open(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &menu_scene);
}

static void refresh_preview(struct arcade *arcade)
{
    const struct session *demo = &arcade->demo;
    if (demo->game != arcade_selected_game(arcade) ||
        (int)demo->setup.level != arcade->settings.level) {
        demo_start(arcade, arcade_selected_game(arcade));
    }
}

static void enter(struct arcade *arcade)
{
    arcade->memory.nameless_count = 0;
    refresh_preview(arcade);
}

static void play(struct arcade *arcade, int unused)
{
    (void)unused;
    if (arcade->settings.game != arcade->standing.game) {
        arcade_chose(arcade, SETTING(game));
    }
    play_start(arcade, arcade_selected_game(arcade), arcade->settings.players);
}

static void press_tab(struct arcade *arcade, int index)
{
    if (games[index] == arcade_selected_game(arcade)) {
        play(arcade, 0);
    } else {
        arcade->settings.game = index;
        refresh_preview(arcade);
    }
}

static void change_players(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->settings.players = arcade->settings.players % MAX_PLAYERS + 1;
    arcade_chose(arcade, SETTING(players));
}

static void change_level(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->settings.level = (arcade->settings.level + 1) % LEVEL_COUNT;
    arcade_chose(arcade, SETTING(level));
    refresh_preview(arcade);
}

static void show_scores(struct arcade *arcade, int unused)
{
    (void)unused;
    scores_open(arcade, arcade_selected_game(arcade), (enum level)arcade->settings.level);
}

static void show_help(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &help_scene);
}

static void leave(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->quit = true;
}

struct label menu_level_label(enum level level)
{
    struct label label = label_of(level_name(level));
    for (char *letter = label.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return label;
}

static void lay_out_tabs(const struct arcade *arcade, struct layout *layout)
{
    int offered = 0;
    for (int i = 0; i < game_count; i++) {
        offered += arcade_offered_game(arcade, i) == i;
    }
    struct rect row = layout_button_row(layout);
    for (int i = 0, place = 0; i < game_count; i++) {
        if (arcade_offered_game(arcade, i) == i) {
            struct rect grid = row_part(row, place++, 1, offered);
            struct widget *tab = layout_button(layout, grid, games[i]->title, press_tab, i);
            tab->selects = true;
            tab->lit = games[i] == arcade_selected_game(arcade);
            tab->preferred = tab->lit;
        }
    }
}

static void lay_out_options(const struct arcade *arcade, struct layout *layout, bool wide)
{
    static const char *const players[] = {"DEMO", "1 PLAYER", "2 PLAYERS"};
    struct label level = menu_level_label((enum level)arcade->settings.level);
    /* Without a keyboard there is no Q. */
    bool has_exit = !arcade->plan.kiosk && (arcade->backend->abilities.contacts > 0 ||
                                            arcade->backend->abilities.pads > 0);
    int others = has_exit ? 3 : 2;
    int main_width = WIDE_BUTTON + 2 * BUTTON;
    int width = main_width + others * BUTTON;
    struct rect main_row = layout_button_row(layout);
    struct rect other_row =
        wide ? row_part(main_row, main_width, others * BUTTON, width) : layout_button_row(layout);
    main_row = wide ? row_part(main_row, 0, main_width, width) : main_row;

    layout_button(layout, row_part(main_row, 0, WIDE_BUTTON, main_width),
                  players[arcade->settings.players], change_players, 0);
    layout_button(layout, row_part(main_row, WIDE_BUTTON, BUTTON, main_width), level.text,
                  change_level, 0);
    struct rect last = row_part(main_row, WIDE_BUTTON + BUTTON, BUTTON, main_width);
    layout_button(layout, last, "PLAY", play, 0)->tint = &ramp_green;
    layout_button(layout, row_part(other_row, 0, 1, others), "SCORES", show_scores, 0);
    layout_button(layout, row_part(other_row, 1, 1, others), "HELP", show_help, 0);
    if (has_exit) {
        layout_button(layout, row_part(other_row, 2, 1, others), "EXIT", leave, 0);
    }
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    struct size screen = layout->screen;
    bool wide = screen.w >= WIDE_LETTERS;
    int button_rows = wide ? 2 : 3;
    /* A huge terminal gets a margin, rather than buttons a yard wide. */
    int margin = int_max(0, screen.w - 80) / 4;
    int lines = screen.h - 1 - int_min(margin, int_max(0, screen.h - 24)) / 3;
    layout_stack(layout, screen.w - (wide ? 4 : 2) - 2 * margin, false);
    layout_add(layout, WIDGET_SPRITE, layout_row(layout, LOGO_LINES))->sprite = &art_logo;
    lay_out_tabs(arcade, layout);
    int window_lines = int_max(1, lines - LOGO_LINES - button_rows * layout->button_lines);
    layout_add(layout, WIDGET_WINDOW, layout_row(layout, window_lines))->press = play;
    lay_out_options(arcade, layout, wide);
    layout_centre(layout);
}

static void tick(struct arcade *arcade, microseconds now)
{
    (void)now;
    demo_tick(arcade, false);
}

/* The preview may have art for only some sizes of window. */
static struct staging staging(const struct arcade *arcade)
{
    return (struct staging){.cell_steps = arcade->demo.game->staging.cell_steps};
}

void menu_draw_backdrop(const struct arcade *arcade, struct surface *surface)
{
    backdrop_draw(surface, arcade->scene_ticks);
}

void menu_draw_hints(const struct arcade *arcade, const char *escape, struct surface *surface)
{
    struct hints hints = {0};
    if (arcade->device == DEVICE_PAD) {
        hints_add(&hints, "choose", "stick");
        hints_add(&hints, "press", "button 1");
    } else if (arcade->device != DEVICE_TOUCH) {
        hints_add(&hints, "choose", "ARROWS");
        hints_add(&hints, "press", "ENTER");
        hints_add(&hints, escape, "ESC");
        hints_add(&hints, arcade->plan.kiosk ? NULL : "quit", "Q");
    }
    hints_draw(&hints, surface);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    const struct layout *layout = &arcade->layout;
    menu_draw_backdrop(arcade, surface);
    for (int i = 0; i < layout->count; i++) {
        if (layout->widget[i].kind == WIDGET_WINDOW) {
            struct rect inside = widgets_window_inside(layout, &layout->widget[i]);
            if (!rect_is_empty(inside)) {
                demo_draw(arcade, &inside, surface);
            }
        }
    }
    menu_draw_hints(arcade, NULL, surface);
}

const char *menu_music(const struct arcade *arcade)
{
    (void)arcade;
    return "menu";
}

const struct scene menu_scene = {
    .name = "menu",
    .admits_owner = true,
    .enter = enter,
    .tick = tick,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = menu_music,
};
