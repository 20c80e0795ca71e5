/* The owner's menu of a kiosk. What is changed here lasts. */
#include "arcade/arcade.h"
#include "games/games.h"

#define VOLUME_STEP 10

static void enter(struct arcade *arcade)
{
    arcade->memory.erase_armed = false;
}

static void change_volume(struct arcade *arcade, int by)
{
    arcade->settings.volume = int_clamp(arcade->settings.volume + by, 0, FULL_VOLUME);
    arcade_keep(arcade, SETTING(volume));
}

static void switch_game(struct arcade *arcade, int index)
{
    unsigned offered = (arcade->settings.games_on_offer ^ 1U << index) & ((1U << game_count) - 1);
    if (offered == 0) {
        arcade_cue(arcade, "arcade.refuse");
        return;
    }
    arcade->settings.games_on_offer = offered;
    arcade_keep(arcade, SETTING(games_on_offer));
}

static void calibrate(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &calibrate_scene);
}

static void erase_scores(struct arcade *arcade, int unused)
{
    (void)unused;
    struct failure failure;
    if (arcade->memory.erase_armed) {
        arcade_note_scores(arcade, scores_erase(&arcade->scores, arcade->folder, &failure),
                           &failure);
    }
    arcade->memory.erase_armed = !arcade->memory.erase_armed;
    arcade_ignore_presses(arcade); /* a bounce must not count as the second press */
}

static void leave(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->quit = true;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "OWNER'S MENU", COLOUR_GOLD);

    struct label volume = label_of("VOLUME ");
    label_add_number(&volume, arcade->settings.volume, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 4), "-", change_volume, -VOLUME_STEP);
    layout_text(layout, row_part(row, 1, 2, 4), volume.text, COLOUR_WHITE);
    layout_button(layout, row_part(row, 3, 1, 4), "+", change_volume, VOLUME_STEP);

    layout_line(layout, "GAMES ON OFFER", COLOUR_SILVER);
    row = layout_button_row(layout);
    for (int i = 0; i < game_count; i++) {
        struct rect grid = row_part(row, i, 1, game_count);
        layout_button(layout, grid, games[i]->title, switch_game, i)->lit =
            arcade_offered_game(arcade, i) == i;
    }

    struct label count = label_of("SCORES KEPT: ");
    label_add_number(&count, arcade->scores.count, 1);
    layout_line(layout, count.text, COLOUR_SILVER);
    row = layout_button_row(layout);
    bool armed = arcade->memory.erase_armed;
    layout_button(layout, row_part(row, 0, 1, 2), armed ? "REALLY CLEAR?" : "CLEAR SCORES",
                  erase_scores, 0)
        ->tint = armed ? &ramp_red : NULL;
    if (calibration_is_possible(arcade)) {
        layout_button(layout, row_part(row, 1, 1, 2), "CALIBRATE", calibrate, 0);
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), "EXIT", leave, 0)->tint = &ramp_red;
    layout_button(layout, row_part(row, 1, 1, 2), "DONE", menu_open, 0)->tint = &ramp_green;
    layout_centre(layout);
}

const struct scene owner_scene = {
    .name = "owner",
    .enter = enter,
    .back = menu_open,
    .lay_out = lay_out,
    .draw = menu_draw_backdrop,
    .music = menu_music,
};
