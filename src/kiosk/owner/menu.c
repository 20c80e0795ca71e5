#include "kiosk/owner/menu.h"

#include "arcade/scenes/dressing.h"
#include "kiosk/owner/devices.h"
#include "kiosk/owner/leave.h"
#include "kiosk/owner/score_editor.h"
#include "kiosk/owner/status.h"

#define VOLUME_STEP 10
#define GAME_LETTERS 9

enum {
    ID_DONE = 1,
    ID_QUIETER,
    ID_LOUDER,
    ID_LEVEL,
    ID_DEVICES,
    ID_EDIT_SCORES,
    ID_ERASE,
    ID_STATUS,
    ID_POWER,
    ID_EXIT,
    ID_FIRST_GAME,
};

struct owner {
    struct scene scene;
    struct owner_services services;
    bool erase_armed;
};

static void change_volume(struct preferences *preferences, int by)
{
    preferences->current.volume = int_clamp(preferences->current.volume + by, 0, FULL_VOLUME);
    preferences_keep(preferences, SETTING(volume));
}

static void change_level(struct preferences *preferences)
{
    preferences->current.level = (preferences->current.level + 1) % LEVEL_COUNT;
    preferences_keep(preferences, SETTING(level));
}

static void switch_game(struct owner *owner, int index)
{
    struct settings *settings = &owner->services.preferences->current;
    unsigned offered = (settings->games_on_offer ^ 1U << index) & ((1U << game_count) - 1);
    if (offered == 0) {
        ui_cue(owner->scene.ui, "arcade.refuse");
        return;
    }
    settings->games_on_offer = offered;
    preferences_keep(owner->services.preferences, SETTING(games_on_offer));
}

static void press(struct scene *scene, int id)
{
    struct owner *owner = (struct owner *)scene;
    struct owner_services services = owner->services;
    bool was_armed = owner->erase_armed;
    owner->erase_armed = id == ID_ERASE && !was_armed;
    switch (id) {
    case ID_DONE:
        ui_go_home(scene->ui);
        break;
    case ID_QUIETER:
    case ID_LOUDER:
        change_volume(services.preferences, id == ID_LOUDER ? VOLUME_STEP : -VOLUME_STEP);
        break;
    case ID_LEVEL:
        change_level(services.preferences);
        break;
    case ID_DEVICES:
        owner_devices_open(scene->ui, services.preferences);
        break;
    case ID_EDIT_SCORES:
        owner_score_editor_open(scene->ui, services.scoreboard);
        break;
    case ID_ERASE:
        if (was_armed) {
            scoreboard_erase(services.scoreboard);
            daily_erase(services.daily);
        }
        ui_ignore_presses(scene->ui); /* a bounce must not count as the second press */
        break;
    case ID_STATUS:
        owner_status_open(scene->ui, services);
        break;
    case ID_POWER:
        owner_power_open(scene->ui);
        break;
    case ID_EXIT:
        owner_exit_open(scene->ui);
        break;
    default:
        switch_game(owner, id - ID_FIRST_GAME);
        break;
    }
}

static void lay_out_offer(const struct preferences *preferences, struct layout *layout)
{
    struct label volume = label_of("VOLUME ");
    label_add_number(&volume, preferences->current.volume, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 4), ID_QUIETER, "-");
    layout_text(layout, row_part(row, 1, 2, 4), volume.text, COLOUR_WHITE);
    layout_button(layout, row_part(row, 3, 1, 4), ID_LOUDER, "+");

    layout_line(layout, "GAMES ON OFFER", COLOUR_SILVER);
    struct rect places[MAX_GAMES];
    layout_button_set(layout, GAME_LETTERS, places, game_count);
    for (int i = 0; i < game_count; i++) {
        layout_button(layout, places[i], ID_FIRST_GAME + i, games[i]->title)->lit =
            preferences_offer(preferences, i);
    }
}

static void lay_out_pages(const struct owner *owner, struct layout *layout)
{
    struct label level = label_of("LEVEL: ");
    label_add(&level, label_of_name(level_names[owner->services.preferences->current.level]).text);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_LEVEL, level.text);
    layout_button(layout, row_part(row, 1, 1, 2), ID_DEVICES, "DEVICES");

    struct label count = label_of("SCORES KEPT: ");
    label_add_number(&count, owner->services.scoreboard->scores.count, 1);
    layout_line(layout, count.text, COLOUR_SILVER);
    row = layout_button_row(layout);
    const char *erase = owner->erase_armed ? "REALLY CLEAR?" : "CLEAR SCORES";
    layout_button(layout, row_part(row, 0, 1, 2), ID_EDIT_SCORES, "DELETE A SCORE");
    layout_button(layout, row_part(row, 1, 1, 2), ID_ERASE, erase)->tint =
        owner->erase_armed ? &ramp_red : NULL;
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct owner *owner = (const struct owner *)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "OWNER'S MENU", COLOUR_GOLD);
    lay_out_offer(owner->services.preferences, layout);
    lay_out_pages(owner, layout);

    int parts = owner->services.controls_power ? 4 : 3;
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, parts), ID_STATUS, "STATUS");
    if (owner->services.controls_power) {
        layout_button(layout, row_part(row, 1, 1, parts), ID_POWER, "POWER")->tint = &ramp_red;
    }
    layout_button(layout, row_part(row, parts - 2, 1, parts), ID_EXIT, "EXIT")->tint = &ramp_red;
    layout_button(layout, row_part(row, parts - 1, 1, parts), ID_DONE, "DONE")->tint = &ramp_green;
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
    owner->services = services;
}
