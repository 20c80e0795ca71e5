#include "arcade/scenes/menu.h"

#include "arcade/network/network.h"
#include "arcade/scenes/daily_bests.h"
#include "arcade/scenes/demo.h"
#include "arcade/scenes/dressing.h"
#include "arcade/scenes/help.h"
#include "arcade/scenes/modes.h"
#include "arcade/scenes/options.h"
#include "arcade/scenes/table.h"
#include "arcade/scenes/trophies.h"
#include "arcade/ui/widgets.h"
#include "data/arcade.h"

#define WIDE_LETTERS 64 /* from here on, the options fit in one row */
#define LOGO_LINES 4
#define TAB_LETTERS 11
#define LOOK_LETTERS 16
#define SIDE_LETTERS 14 /* of the buttons beside the logo */
#define NETWORK_LETTERS 11
/* Shares of a row. */
#define BUTTON 4
#define WIDE_BUTTON 5

enum {
    ID_PLAY = 1,
    ID_PREVIEW,
    ID_MODES,
    ID_TROPHIES,
    ID_PLAYERS,
    ID_LEVEL,
    ID_SCORES,
    ID_HELP,
    ID_OPTIONS,
    ID_LOOK,
    ID_NETWORK,
    ID_EXIT,
    ID_FIRST_TAB,
};

struct menu {
    struct scene scene;
    struct play_services services;
    struct demo preview;
};

static struct settings *settings_of(const struct menu *menu)
{
    return &menu->services.preferences->current;
}

static int selected_game(const struct menu *menu)
{
    return preferences_next_game(menu->services.preferences, settings_of(menu)->game);
}

static const struct variant *selected_variant(const struct menu *menu)
{
    int game = selected_game(menu);
    return &games[game]->variants[settings_of(menu)->of_game[game].variant];
}

static int most_people(const struct menu *menu)
{
    return int_min(selected_variant(menu)->most_people,
                   abilities_players(ui_abilities(menu->scene.ui)));
}

static int people_to_play(const struct menu *menu)
{
    return int_min(settings_of(menu)->players, most_people(menu));
}

static void refresh_preview(struct scene *scene)
{
    struct menu *menu = (struct menu *)scene;
    demo_show(&menu->preview, selected_game(menu));
}

static void play(struct menu *menu)
{
    struct preferences *preferences = menu->services.preferences;
    if (preferences->current.game != preferences->lasting.game) {
        preferences_chose(preferences, SETTING(game));
    }
    play_open(menu->scene.ui, menu->services, selected_game(menu));
}

static bool is_bound_to_one_player(const struct menu *menu)
{
    return people_to_play(menu) == 1 && most_people(menu) == 1;
}

static void change_players(struct menu *menu)
{
    if (is_bound_to_one_player(menu)) {
        ui_cue(menu->scene.ui, "arcade.refuse");
        return;
    }
    settings_of(menu)->players = people_to_play(menu) % most_people(menu) + 1;
    preferences_chose(menu->services.preferences, SETTING(players));
}

static enum level shown_level(const struct menu *menu)
{
    return menu->preview.match.setup.level;
}

static void choose_level(struct menu *menu, int level)
{
    settings_of(menu)->level = level;
    preferences_chose(menu->services.preferences, SETTING(level));
}

static void change_level(struct menu *menu)
{
    if (selected_variant(menu)->ignores_level) {
        ui_cue(menu->scene.ui, "arcade.refuse");
        return;
    }
    int offered = progress_levels(menu->services.progress, games[selected_game(menu)]);
    int next = (int)shown_level(menu) + 1;
    choose_level(menu, next < offered ? next : 0);
}

/* A portrait in the preview chooses its level, and anything else there plays. */
static void press_preview(struct menu *menu)
{
    struct ui *ui = menu->scene.ui;
    const struct layout *layout = ui_lay_out(ui);
    struct rect window = widgets_window_inside(layout, layout_find(layout, ID_PREVIEW));
    struct point at = stage_point(&layout->view, ui->pointed_at);
    enum level level = shown_level(menu);
    if (demo_level_at(&menu->preview, layout->view, window, at, &level) &&
        level != shown_level(menu)) {
        choose_level(menu, (int)level);
    } else {
        play(menu);
    }
}

static void show_scores(struct menu *menu)
{
    const struct match *shown = &menu->preview.match;
    if (shown->variant->daily_point != NULL) {
        daily_bests_open(menu->scene.ui, menu->services.daily, shown->game);
        return;
    }
    table_open(menu->scene.ui, menu->services.scoreboard,
               table_key_of(shown->game, &shown->setup, false), NULL);
}

static void show_help(struct menu *menu)
{
    const struct game *game = games[selected_game(menu)];
    const struct variant *variant = selected_variant(menu);
    struct hint_context context = {.scheme = &game->controls,
                                   .bindings = menu->scene.ui->bindings,
                                   .people = people_to_play(menu),
                                   .first_seat = settings_of(menu)->seat,
                                   .can_join = people_to_play(menu) < most_people(menu)};
    help_open(menu->scene.ui, menu->services.preferences, game, variant, context);
}

static void press(struct scene *scene, int id)
{
    struct menu *menu = (struct menu *)scene;
    if (id == ID_PLAY || id == ID_FIRST_TAB + selected_game(menu)) {
        play(menu);
    } else if (id == ID_PREVIEW) {
        press_preview(menu);
    } else if (id == ID_TROPHIES) {
        trophies_open(scene->ui, menu->services.progress, games[selected_game(menu)]);
    } else if (id == ID_OPTIONS) {
        options_open(scene->ui, menu->services.preferences);
    } else if (id == ID_LOOK) {
        options_change_look(scene->ui, menu->services.preferences);
    } else if (id == ID_NETWORK) {
        network_open(scene->ui, menu->services);
    } else if (id == ID_MODES) {
        modes_open(scene->ui, menu->services.preferences, selected_game(menu));
    } else if (id == ID_PLAYERS) {
        change_players(menu);
    } else if (id == ID_LEVEL) {
        change_level(menu);
    } else if (id == ID_SCORES) {
        show_scores(menu);
    } else if (id == ID_HELP) {
        show_help(menu);
    } else if (id == ID_EXIT) {
        scene->ui->quit = true;
    } else {
        settings_of(menu)->game = id - ID_FIRST_TAB;
    }
    refresh_preview(scene);
}

/* The key that joins is a cabinet's Start for two. */
static bool take_event(struct scene *scene, const struct event *event)
{
    struct menu *menu = (struct menu *)scene;
    if (!bindings_join(scene->ui->bindings, event)) {
        return false;
    }
    int chosen = settings_of(menu)->players;
    settings_of(menu)->players = MAX_PLAYERS;
    ui_cue(scene->ui, "arcade.select");
    play(menu);
    settings_of(menu)->players = chosen;
    return true;
}

static void lay_out_side_buttons(const struct menu *menu, struct rect left, struct rect right,
                                 struct layout *layout)
{
    const struct game *game = games[selected_game(menu)];
    if (game_award_count(game) > 0) {
        struct label count = trophies_count(menu->services.progress, game);
        struct widget *button = layout_button(layout, left, ID_TROPHIES, count.text);
        button->sprite = &art_trophy_held;
        button->tint = &ramp_bronze;
    }
    if (modes_exist(game)) {
        bool has_variants = game_variant_count(game) > 1;
        struct label text = label_of_name(has_variants ? selected_variant(menu)->name : "setup");
        layout_button(layout, right, ID_MODES, text.text)->tint = &ramp_purple;
    }
}

static void lay_out_network(struct rect place, struct layout *layout)
{
    layout_button(layout, place, ID_NETWORK, "NETWORK")->tint = &ramp_purple;
}

static void lay_out_side_row(const struct menu *menu, struct layout *layout)
{
    struct rect row = layout_button_row(layout);
    bool has_network = network_is_offered(&menu->services);
    int parts = has_network ? 3 : 2;
    lay_out_side_buttons(menu, row_part(row, 0, 1, parts), row_part(row, 1, 1, parts), layout);
    if (has_network) {
        lay_out_network(row_part(row, 2, 1, parts), layout);
    }
}

static int logo_letters(const struct viewport *view)
{
    return viewport_is_fine(view) ? FIX(art_logo.pixels->size.w) / view->letter.x + 1
                                  : art_logo.cells->size.w;
}

static bool has_room_beside_logo(const struct layout *layout)
{
    return layout->stack.w - logo_letters(&layout->view) >= 2 * SIDE_LETTERS;
}

static void lay_out_logo(const struct menu *menu, struct layout *layout)
{
    struct rect row = layout_row(layout, layout_sprite_lines(layout, &art_logo, LOGO_LINES));
    layout_add(layout, WIDGET_SPRITE, row)->sprite = &art_logo;
    if (has_room_beside_logo(layout)) {
        int lines = int_min(layout->button_lines, LOGO_LINES);
        int letters = SIDE_LETTERS - 1;
        struct rect left = {row.x, rect_bottom(row) - lines, letters, lines};
        lay_out_side_buttons(menu, left, rect_offset(left, row.w - letters, 0), layout);
    }
}

static void lay_out_tabs(const struct menu *menu, struct layout *layout)
{
    int offered[MAX_GAMES];
    int count = 0;
    for (int game = 0; game < game_count; game++) {
        if (preferences_offer(menu->services.preferences, game)) {
            offered[count++] = game;
        }
    }
    struct rect places[MAX_GAMES];
    layout_button_set(layout, TAB_LETTERS, places, count);
    for (int i = 0; i < count; i++) {
        int game = offered[i];
        struct widget *tab =
            layout_button(layout, places[i], ID_FIRST_TAB + game, games[game]->title);
        tab->selects = true;
        tab->lit = game == selected_game(menu);
        tab->preferred = tab->lit;
    }
}

/* The end of the tabs is the one row that has room at every size. */
static void lay_out_tab_row(const struct menu *menu, bool has_side_row, struct layout *layout)
{
    int look = options_has_looks(menu->scene.ui) ? LOOK_LETTERS : 0;
    int network = network_is_offered(&menu->services) && !has_side_row ? NETWORK_LETTERS : 0;
    struct rect place = {layout->stack.w - look - network, layout->stack.h, network,
                         layout->button_lines};
    layout->stack.w -= look + network;
    lay_out_tabs(menu, layout);
    layout->stack.w += look + network;
    if (network > 0) {
        lay_out_network(place, layout);
    }
    if (look > 0) {
        struct label text = options_look_label(settings_of(menu));
        place = (struct rect){rect_right(place), place.y, look, place.h};
        layout_button(layout, place, ID_LOOK, text.text)->tint = &ramp_teal;
    }
}

static void lay_out_buttons(const struct menu *menu, struct layout *layout, bool wide)
{
    static const char *const players[] = {"DEMO", "1 PLAYER", "2 PLAYERS"};
    bool has_level = !selected_variant(menu)->ignores_level;
    struct label level = label_of_name(has_level ? level_names[shown_level(menu)] : "fixed");
    struct abilities abilities = ui_abilities(menu->scene.ui);
    /* Without a keyboard there is no Q. */
    bool has_exit = !menu->scene.ui->locked && (abilities.contacts > 0 || abilities.pads > 0);
    int others = has_exit ? 4 : 3;
    int main_width = WIDE_BUTTON + 2 * BUTTON;
    int width = main_width + others * BUTTON;
    struct rect main_row = layout_button_row(layout);
    struct rect other_row =
        wide ? row_part(main_row, main_width, others * BUTTON, width) : layout_button_row(layout);
    main_row = wide ? row_part(main_row, 0, main_width, width) : main_row;

    layout_button(layout, row_part(main_row, 0, WIDE_BUTTON, main_width), ID_PLAYERS,
                  players[people_to_play(menu)])
        ->is_futile = is_bound_to_one_player(menu);
    layout_button(layout, row_part(main_row, WIDE_BUTTON, BUTTON, main_width), ID_LEVEL, level.text)
        ->is_futile = !has_level;
    struct rect last = row_part(main_row, WIDE_BUTTON + BUTTON, BUTTON, main_width);
    layout_button(layout, last, ID_PLAY, "PLAY")->tint = &ramp_green;
    layout_button(layout, row_part(other_row, 0, 1, others), ID_SCORES, "SCORES");
    layout_button(layout, row_part(other_row, 1, 1, others), ID_HELP, "HELP");
    layout_button(layout, row_part(other_row, 2, 1, others), ID_OPTIONS, "OPTIONS");
    if (has_exit) {
        layout_button(layout, row_part(other_row, 3, 1, others), ID_EXIT, "EXIT");
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct menu *menu = (const struct menu *)scene;
    struct size screen = layout->screen;
    bool wide = screen.w >= WIDE_LETTERS;
    /* A huge terminal gets a margin, rather than buttons a yard wide. */
    int margin = int_max(0, screen.w - 80) / 4;
    int lines = screen.h - 1 - int_min(margin, int_max(0, screen.h - 24)) / 3;
    layout_stack(layout, screen.w - (wide ? 4 : 2) - 2 * margin, false);
    bool has_side_row = !has_room_beside_logo(layout);
    lay_out_logo(menu, layout);
    lay_out_tab_row(menu, has_side_row, layout);
    int rows_below = (wide ? 1 : 2) + has_side_row;
    int window_lines = int_max(1, lines - layout->stack.h - rows_below * layout->button_lines);
    layout_add(layout, WIDGET_WINDOW, layout_row(layout, window_lines))->id = ID_PREVIEW;
    if (has_side_row) {
        lay_out_side_row(menu, layout);
    }
    lay_out_buttons(menu, layout, wide);
    layout_centre(layout);
}

static void tick(struct scene *scene, microseconds now)
{
    (void)now;
    demo_tick(&((struct menu *)scene)->preview, NULL);
}

/* The preview may have art for only some sizes of window. */
static struct staging staging(const struct scene *scene)
{
    const struct game *game = ((const struct menu *)scene)->preview.match.game;
    return (struct staging){.cell_steps = game->staging.cell_steps};
}

static void draw(const struct scene *scene, struct surface *surface)
{
    const struct layout *layout = &scene->ui->layout;
    struct rect inside = widgets_window_inside(layout, layout_find(layout, ID_PREVIEW));
    dressing_draw_backdrop(scene, surface);
    if (!rect_is_empty(inside)) {
        demo_draw_preview(&((const struct menu *)scene)->preview, inside, surface);
    }
    dressing_draw_hints(scene, NULL, surface);
}

static const struct scene_type menu_scene = {
    .name = "menu",
    .size = sizeof(struct menu),
    .takes_long_press = true,
    .start = ID_PLAY,
    .press = press,
    .event = take_event,
    .tick = tick,
    .uncover = refresh_preview,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void menu_open(struct ui *ui, struct play_services services)
{
    struct menu *menu = scene_open(ui, &menu_scene);
    menu->services = services;
    menu->preview.preferences = services.preferences;
    menu->preview.progress = services.progress;
    menu->preview.seeds = services.seeds;
    refresh_preview(&menu->scene);
}
