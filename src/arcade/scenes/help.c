/* The how-to-play card, for the device in use. */
#include "arcade/arcade.h"

static void back(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, arcade->came_from);
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    bool in_game = arcade_is_paused(arcade);
    const struct game *game = in_game ? arcade->play.game : arcade_selected_game(arcade);
    int people = in_game ? arcade->play.report.people : arcade->settings.players;
    struct hint_context context = play_hint_context(arcade, game, int_max(people, 1));
    struct hints hints = hints_for_play(&context);

    int title_width = viewport_text_width(&layout->view, game->title, TEXT_LARGE);
    layout_stack(layout, int_max(PANEL_LETTERS, FIX(title_width) / layout->view.letter.x + 1),
                 true);
    layout_title(layout, game->title, COLOUR_GOLD);
    for (int i = 0; i < RULE_LINES && game->rules[i] != NULL; i++) {
        layout_line(layout, game->rules[i], COLOUR_MIST);
    }
    layout_row(layout, 1);
    for (int i = 0; i < hints.count; i++) {
        layout_line(layout, hints.hint[i].text, COLOUR_AQUA);
    }
    layout_row(layout, 1);
    layout_button(layout, row_part(layout_button_row(layout), 1, 2, 4), "BACK", back, 0);
    layout_centre(layout);
}

const struct scene help_scene = {
    .name = "help",
    .admits_owner = true,
    .back = back,
    .lay_out = lay_out,
    .draw = menu_draw_backdrop,
    .music = menu_music,
};
