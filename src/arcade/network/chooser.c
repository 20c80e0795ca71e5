#include "arcade/network/chooser.h"

#include <assert.h>

enum {
    CHOOSE_GAME,
    CHOOSE_VARIANT,
    CHOOSE_LEVEL,
    CHOOSE_FIRST_OPTION,
};

/* From this index on, going round; -1 if the game has none. */
static int variant_for_two(const struct game *game, int from)
{
    int count = game_variant_count(game);
    for (int tried = 0; tried < count; tried++) {
        if (game->variants[(from + tried) % count].most_people == MAX_PLAYERS) {
            return (from + tried) % count;
        }
    }
    return -1;
}

static int game_for_two(const struct preferences *preferences, int from)
{
    int game = preferences_next_game(preferences, from);
    for (int tried = 0; tried < game_count && variant_for_two(games[game], 0) < 0; tried++) {
        game = preferences_next_game(preferences, game + 1);
    }
    assert(variant_for_two(games[game], 0) >= 0);
    return game;
}

struct proposal chooser_proposal(const struct play_services *services)
{
    const struct preferences *preferences = services->preferences;
    int game = game_for_two(preferences, preferences->current.game);
    struct game_setup setup = preferences_setup(preferences, game, MAX_PLAYERS);
    setup.variant = variant_for_two(games[game], setup.variant);
    return (struct proposal){.game = game, .setup = setup, .host_seat = preferences->current.seat};
}

void chooser_lay_out(const struct proposal *proposal, int first_id, struct layout *layout)
{
    const struct game *game = games[proposal->game];
    const struct game_setup *setup = &proposal->setup;
    const struct label names[] = {
        [CHOOSE_GAME] = label_of(game->title),
        [CHOOSE_VARIANT] = label_of_name(game->variants[setup->variant].name),
        [CHOOSE_LEVEL] = label_of_name(level_names[setup->level]),
    };
    struct rect row = layout_button_row(layout);
    for (int i = 0; i < COUNT_OF(names); i++) {
        layout_button(layout, row_part(row, i, 1, COUNT_OF(names)), first_id + i, names[i].text);
    }
    /* A game with no options keeps the row, or the buttons would move under a finger. */
    row = layout_button_row(layout);
    int count = game_option_count(game);
    for (int i = 0; i < count; i++) {
        struct label text = label_of_name(game->options[i].name);
        label_add(&text, ": ");
        label_add(&text, label_of_name(game->options[i].values[setup->option[i]]).text);
        layout_button(layout, row_part(row, i, 1, count), first_id + CHOOSE_FIRST_OPTION + i,
                      text.text);
    }
    if (count == 0) {
        layout_text(layout, row, game->variants[setup->variant].summary, COLOUR_MIST);
    }
}

void chooser_press(const struct play_services *services, int button)
{
    struct preferences *preferences = services->preferences;
    struct settings *settings = &preferences->current;
    struct proposal shown = chooser_proposal(services);
    const struct game *game = games[shown.game];
    struct game_settings *chosen = &settings->of_game[shown.game];
    if (button == CHOOSE_GAME) {
        settings->game = game_for_two(preferences, shown.game + 1);
        preferences_chose(preferences, SETTING(game));
    } else if (button == CHOOSE_VARIANT) {
        chosen->variant = variant_for_two(game, shown.setup.variant + 1);
        preferences_chose(preferences, setting_of_variant(shown.game));
    } else if (button == CHOOSE_LEVEL) {
        int next = (int)shown.setup.level + 1;
        settings->level = next < progress_levels(services->progress, game) ? next : 0;
        preferences_chose(preferences, SETTING(level));
    } else {
        int option = button - CHOOSE_FIRST_OPTION;
        int values = option_value_count(&game->options[option]);
        chosen->option[option] = (chosen->option[option] + 1) % values;
        preferences_chose(preferences, setting_of_option(shown.game, option));
    }
}

struct label chooser_game_label(int game, int variant)
{
    struct label label = label_of(games[game]->title);
    label_add(&label, ": ");
    label_add(&label, label_of_name(games[game]->variants[variant].name).text);
    return label;
}
