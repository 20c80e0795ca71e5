#include "kiosk/owner.h"

#include "arcade/scenes/dressing.h"
#include "kiosk/calibrate.h"

#define VOLUME_STEP 10
#define GAME_LETTERS 9

enum {
    ID_DONE = 1,
    ID_QUIETER,
    ID_LOUDER,
    ID_ERASE,
    ID_CALIBRATE,
    ID_EXIT,
    ID_FIRST_GAME,
};

struct owner {
    struct scene scene;
    struct preferences *preferences;
    struct scoreboard *board;
    bool erase_armed;
};

static void change_volume(struct preferences *preferences, int by)
{
    preferences->current.volume = int_clamp(preferences->current.volume + by, 0, FULL_VOLUME);
    preferences_keep(preferences, SETTING(volume));
}

static void switch_game(struct owner *owner, int index)
{
    struct settings *settings = &owner->preferences->current;
    unsigned offered = (settings->games_on_offer ^ 1U << index) & ((1U << game_count) - 1);
    if (offered == 0) {
        ui_cue(owner->scene.ui, "arcade.refuse");
        return;
    }
    settings->games_on_offer = offered;
    preferences_keep(owner->preferences, SETTING(games_on_offer));
}

static void erase_scores(struct owner *owner)
{
    if (owner->erase_armed) {
        scoreboard_erase(owner->board);
    }
    owner->erase_armed = !owner->erase_armed;
    ui_ignore_presses(owner->scene.ui); /* a bounce must not count as the second press */
}

static void press(struct scene *scene, int id)
{
    struct owner *owner = (struct owner *)scene;
    if (id == ID_DONE) {
        ui_go_home(scene->ui);
    } else if (id == ID_QUIETER || id == ID_LOUDER) {
        change_volume(owner->preferences, id == ID_LOUDER ? VOLUME_STEP : -VOLUME_STEP);
    } else if (id == ID_ERASE) {
        erase_scores(owner);
    } else if (id == ID_CALIBRATE) {
        owner->erase_armed = false;
        calibrate_open(scene->ui, owner->preferences, false);
    } else if (id == ID_EXIT) {
        scene->ui->quit = true;
    } else {
        switch_game(owner, id - ID_FIRST_GAME);
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct owner *owner = (const struct owner *)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "OWNER'S MENU", COLOUR_GOLD);

    struct label volume = label_of("VOLUME ");
    label_add_number(&volume, owner->preferences->current.volume, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 4), ID_QUIETER, "-");
    layout_text(layout, row_part(row, 1, 2, 4), volume.text, COLOUR_WHITE);
    layout_button(layout, row_part(row, 3, 1, 4), ID_LOUDER, "+");

    layout_line(layout, "GAMES ON OFFER", COLOUR_SILVER);
    struct rect places[MAX_GAMES];
    layout_button_set(layout, GAME_LETTERS, places, game_count);
    for (int i = 0; i < game_count; i++) {
        layout_button(layout, places[i], ID_FIRST_GAME + i, games[i]->title)->lit =
            preferences_offer(owner->preferences, i);
    }

    struct label count = label_of("SCORES KEPT: ");
    label_add_number(&count, owner->board->scores.count, 1);
    layout_line(layout, count.text, COLOUR_SILVER);
    row = layout_button_row(layout);
    const char *erase = owner->erase_armed ? "REALLY CLEAR?" : "CLEAR SCORES";
    layout_button(layout, row_part(row, 0, 1, 2), ID_ERASE, erase)->tint =
        owner->erase_armed ? &ramp_red : NULL;
    if (calibrate_is_possible(scene->ui->backend)) {
        layout_button(layout, row_part(row, 1, 1, 2), ID_CALIBRATE, "CALIBRATE");
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_EXIT, "EXIT")->tint = &ramp_red;
    layout_button(layout, row_part(row, 1, 1, 2), ID_DONE, "DONE")->tint = &ramp_green;
    layout_centre(layout);
}

static const struct scene_type owner_scene = {
    .name = "owner",
    .size = sizeof(struct owner),
    .back = ID_DONE,
    .press = press,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

void owner_open(struct ui *ui, struct owner_services services)
{
    struct owner *owner = scene_open(ui, &owner_scene);
    owner->preferences = services.preferences;
    owner->board = services.scoreboard;
}
