#include "arcade/scenes/help.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/keys.h"

enum {
    ID_BACK = 1,
    ID_KEYS,
};

struct help {
    struct scene scene;
    struct preferences *preferences;
    const struct game *game;
    const struct variant *variant;
    struct hint_context context;
};

static void press(struct scene *scene, int id)
{
    if (id == ID_KEYS) {
        keys_open(scene->ui, ((struct help *)scene)->preferences);
    } else {
        scene_close(scene);
    }
}

static void lay_out_buttons(const struct ui *ui, struct layout *layout)
{
    struct rect row = layout_button_row(layout);
    bool at_keyboard = ui->device.kind == DEVICE_KEYS || ui->device.kind == DEVICE_MOUSE;
    if (at_keyboard && !ui->locked) {
        layout_button(layout, row_part(row, 0, 1, 2), ID_BACK, "BACK");
        layout_button(layout, row_part(row, 1, 1, 2), ID_KEYS, "KEYS");
    } else {
        layout_button(layout, row_part(row, 1, 2, 4), ID_BACK, "BACK");
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct help *help = (const struct help *)scene;
    struct hint_context context = help->context;
    context.device = scene->ui->device.kind;
    context.abilities = ui_abilities(scene->ui);
    context.people = int_max(context.people, 1);
    struct hints hints = hints_for_play(&context);

    layout_panel(layout, help->game->title, COLOUR_GOLD);
    for (int i = 0; i < RULE_LINES && help->variant->rules[i] != NULL; i++) {
        layout_line(layout, help->variant->rules[i], COLOUR_MIST);
    }
    layout_row(layout, 1);
    for (int i = 0; i < hints.count; i++) {
        layout_line(layout, hints.hint[i].text, COLOUR_AQUA);
    }
    layout_row(layout, 1);
    lay_out_buttons(scene->ui, layout);
    layout_centre(layout);
}

static const struct scene_type help_scene = {
    .name = "help",
    .size = sizeof(struct help),
    .takes_long_press = true,
    .back = ID_BACK,
    .press = press,
    .lay_out = lay_out,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

void help_open(struct ui *ui, struct preferences *preferences, const struct game *game,
               const struct variant *variant, struct hint_context context)
{
    struct help *help = scene_open(ui, &help_scene);
    help->preferences = preferences;
    help->game = game;
    help->variant = variant;
    help->context = context;
}
