#include "arcade/scenes/modes.h"

#include <string.h>

#include "arcade/scenes/dressing.h"

#define VARIANT_LETTERS 12
#define OPTION_LETTERS 18

enum {
    ID_DONE = 1,
    ID_FIRST_VARIANT,
    ID_FIRST_OPTION = ID_FIRST_VARIANT + MAX_VARIANTS,
};

struct modes_panel {
    struct scene scene;
    struct preferences *preferences;
    int game;
};

bool modes_exist(const struct game *game)
{
    return game_variant_count(game) > 1 || game_option_count(game) > 0;
}

static void press(struct scene *scene, int id)
{
    struct modes_panel *modes = (struct modes_panel *)scene;
    struct game_settings *chosen = &modes->preferences->current.of_game[modes->game];
    if (id >= ID_FIRST_OPTION) {
        int option = id - ID_FIRST_OPTION;
        int values = option_value_count(&games[modes->game]->options[option]);
        chosen->option[option] = (chosen->option[option] + 1) % values;
        preferences_chose(modes->preferences, setting_of_option(modes->game, option));
    } else if (id >= ID_FIRST_VARIANT && id - ID_FIRST_VARIANT != chosen->variant) {
        chosen->variant = id - ID_FIRST_VARIANT;
        preferences_chose(modes->preferences, setting_of_variant(modes->game));
    } else {
        scene_close(scene);
    }
}

static void lay_out_variants(const struct game *game, int chosen, struct layout *layout)
{
    struct rect places[MAX_VARIANTS];
    layout_button_set(layout, VARIANT_LETTERS, places, game_variant_count(game));
    for (int i = 0; i < game_variant_count(game); i++) {
        struct label name = label_of_name(game->variants[i].name);
        struct widget *button = layout_button(layout, places[i], ID_FIRST_VARIANT + i, name.text);
        button->selects = true;
        button->lit = i == chosen;
        button->preferred = button->lit;
    }
}

static void lay_out_options(const struct game *game, const int *chosen, struct layout *layout)
{
    struct rect places[MAX_OPTIONS];
    layout_button_set(layout, OPTION_LETTERS, places, game_option_count(game));
    for (int i = 0; i < game_option_count(game); i++) {
        struct label text = label_of_name(game->options[i].name);
        label_add(&text, ": ");
        label_add(&text, label_of_name(game->options[i].values[chosen[i]]).text);
        layout_button(layout, places[i], ID_FIRST_OPTION + i, text.text);
    }
}

static void lay_out_meanings(const struct game *game, const struct game_settings *chosen,
                             struct layout *layout)
{
    const char *ignored = game->variants[chosen->variant].ignored_option;
    for (int i = 0; i < game_option_count(game); i++) {
        const struct game_option *option = &game->options[i];
        if (ignored != NULL && strcmp(ignored, option->name) == 0) {
            struct label text = label_of_name(option->name);
            label_add(&text, " makes no difference here.");
            layout_line(layout, text.text, COLOUR_SILVER);
        } else if (option->meanings[chosen->option[i]] != NULL) {
            layout_line(layout, option->meanings[chosen->option[i]], COLOUR_MIST);
        }
    }
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct modes_panel *modes = (const struct modes_panel *)scene;
    const struct game *game = games[modes->game];
    const struct game_settings *chosen = &modes->preferences->current.of_game[modes->game];
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, game->title, COLOUR_GOLD);
    if (game_variant_count(game) > 1) {
        lay_out_variants(game, chosen->variant, layout);
    }
    layout_line(layout, game->variants[chosen->variant].summary, COLOUR_MIST);
    layout_row(layout, 1);
    lay_out_options(game, chosen->option, layout);
    lay_out_meanings(game, chosen, layout);
    struct rect last = row_part(layout_button_row(layout), 1, 2, 4);
    layout_button(layout, last, ID_DONE, "DONE")->tint = &ramp_green;
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, "back", surface);
}

static const struct scene_type modes_scene = {
    .name = "modes",
    .size = sizeof(struct modes_panel),
    .takes_long_press = true,
    .back = ID_DONE,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void modes_open(struct ui *ui, struct preferences *preferences, int game)
{
    struct modes_panel *modes = scene_open(ui, &modes_scene);
    modes->preferences = preferences;
    modes->game = game;
}
