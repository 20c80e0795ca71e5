#include "arcade/scenes/options.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/keys.h"

#define VOLUME_STEP 10

enum {
    ID_DONE = 1,
    ID_QUIETER,
    ID_LOUDER,
    ID_MUSIC,
    ID_EFFECTS,
    ID_FLASHES,
    ID_LOOK,
    ID_KEYS,
};

struct options_panel {
    struct scene scene;
    struct preferences *preferences;
};

struct label options_switch_label(const char *name, bool on)
{
    struct label label = label_of(name);
    label_add(&label, on ? " ON" : " OFF");
    return label;
}

void options_flip(struct preferences *preferences, const struct setting *setting)
{
    struct settings *settings = &preferences->current;
    const int *is_on = (const int *)((const char *)settings + setting->offset);
    setting_parse(setting, settings, *is_on ? "off" : "on");
    preferences_chose(preferences, setting);
}

/* A visitor cannot make a kiosk louder than its owner has it. */
static int loudest(const struct preferences *preferences)
{
    return preferences->for_visitors ? preferences->lasting.volume : FULL_VOLUME;
}

static void change_volume(struct preferences *preferences, int by)
{
    int *volume = &preferences->current.volume;
    *volume = int_clamp(*volume + by, 0, loudest(preferences));
    preferences_chose(preferences, SETTING(volume));
}

bool options_has_looks(const struct ui *ui)
{
    return ui->backend->set_look != NULL && !ui->locked;
}

struct label options_look_label(const struct settings *settings)
{
    struct label label = label_of("LOOK: ");
    label_add(&label, label_of_name(setting_format(SETTING(look), settings).text).text);
    return label;
}

/* Every backend accepts at least one. */
void options_change_look(struct ui *ui, struct preferences *preferences)
{
    struct backend *backend = ui->backend;
    int *look = &preferences->current.look;
    do {
        *look = (*look + 1) % LOOK_COUNT;
    } while (!backend->set_look(backend, (enum look)(*look)));
    preferences_chose(preferences, SETTING(look));
}

static void press(struct scene *scene, int id)
{
    struct preferences *preferences = ((struct options_panel *)scene)->preferences;
    switch (id) {
    case ID_QUIETER:
    case ID_LOUDER:
        change_volume(preferences, id == ID_LOUDER ? VOLUME_STEP : -VOLUME_STEP);
        break;
    case ID_MUSIC:
        options_flip(preferences, SETTING(music));
        break;
    case ID_EFFECTS:
        options_flip(preferences, SETTING(effects));
        break;
    case ID_FLASHES:
        options_flip(preferences, SETTING(flashes));
        break;
    case ID_LOOK:
        options_change_look(scene->ui, preferences);
        break;
    case ID_KEYS:
        keys_open(scene->ui, preferences);
        break;
    default:
        scene_close(scene);
        break;
    }
}

static void lay_out_switch(struct layout *layout, struct rect grid, int id, const char *name,
                           bool on)
{
    layout_button(layout, grid, id, options_switch_label(name, on).text);
}

static void lay_out_sound(const struct preferences *preferences, struct layout *layout)
{
    const struct settings *settings = &preferences->current;
    struct label volume = label_of("VOLUME ");
    label_add_number(&volume, settings->volume, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), ID_QUIETER, "QUIETER")->is_futile =
        settings->volume == 0;
    layout_text(layout, row_part(row, 1, 1, 3), volume.text, COLOUR_WHITE);
    layout_button(layout, row_part(row, 2, 1, 3), ID_LOUDER, "LOUDER")->is_futile =
        settings->volume >= loudest(preferences);
    row = layout_button_row(layout);
    lay_out_switch(layout, row_part(row, 0, 1, 2), ID_MUSIC, "MUSIC", settings->music);
    lay_out_switch(layout, row_part(row, 1, 1, 2), ID_EFFECTS, "EFFECTS", settings->effects);
}

static void lay_out_picture(const struct ui *ui, const struct settings *settings,
                            struct layout *layout)
{
    bool has_looks = options_has_looks(ui);
    struct rect row = layout_button_row(layout);
    lay_out_switch(layout, row_part(row, 0, 1, 1 + has_looks), ID_FLASHES, "FLASHES",
                   settings->flashes);
    if (has_looks) {
        layout_button(layout, row_part(row, 1, 1, 2), ID_LOOK, options_look_label(settings).text);
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct preferences *preferences = ((const struct options_panel *)scene)->preferences;
    bool has_keys = ui_abilities(scene->ui).keyboard && !scene->ui->locked;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "OPTIONS", COLOUR_GOLD);
    if (preferences->muted) {
        layout_line(layout, "No sound: it was started with --mute", COLOUR_SILVER);
    } else {
        lay_out_sound(preferences, layout);
    }
    lay_out_picture(scene->ui, &preferences->current, layout);
    struct rect row = layout_button_row(layout);
    if (has_keys) {
        layout_button(layout, row_part(row, 0, 1, 2), ID_KEYS, "KEYS");
    }
    struct widget *done =
        layout_button(layout, row_part(row, has_keys, 1, 1 + has_keys), ID_DONE, "DONE");
    done->tint = &ramp_green;
    done->preferred = true;
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, "back", surface);
}

static const struct scene_type options_scene = {
    .name = "options",
    .size = sizeof(struct options_panel),
    .takes_long_press = true,
    .is_side_trip = true,
    .back = ID_DONE,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void options_open(struct ui *ui, struct preferences *preferences)
{
    struct options_panel *panel = scene_open(ui, &options_scene);
    panel->preferences = preferences;
}
