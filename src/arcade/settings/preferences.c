#include "arcade/settings/preferences.h"

#include <string.h>

#include "arcade/settings/choices.h"
#include "arcade/settings/file.h"
#include "match/seats.h"

bool preferences_load(struct preferences *preferences, struct failure *failure)
{
    struct settings *from_files = &preferences->from_files;
    struct settings *lasting = &preferences->lasting;
    struct notices *tolerant = preferences->for_visitors ? preferences->notices : NULL;
    preferences->files_stamp = settings_files_stamp(preferences->config_path);
    *from_files = settings_default();
    if (!settings_read_files(from_files, preferences->config_path, tolerant, failure)) {
        return false;
    }
    *lasting = *from_files;
    if (choices_apply(preferences->folder, lasting, failure) != STORE_DONE) {
        notices_add(preferences->notices, "Menu choices could not be read", failure);
    }
    if (preferences->skips_menu) {
        /* Nobody would see what the menu was left on. */
        setting_copy(SETTING(players), lasting, from_files);
        setting_copy(setting_of_variant(preferences->overrides.values.game), lasting, from_files);
    }
    overrides_apply(&preferences->overrides, lasting);
    return true;
}

bool preferences_files_have_changed(const struct preferences *preferences)
{
    return settings_files_stamp(preferences->config_path) != preferences->files_stamp;
}

bool preferences_keep(struct preferences *preferences, const struct setting *setting)
{
    struct failure failure;
    setting_copy(setting, &preferences->lasting, &preferences->current);
    enum store_result result = choices_remember(preferences->folder, setting, &preferences->current,
                                                &preferences->from_files, &failure);
    if (result != STORE_DONE) {
        const char *brief = result == STORE_FAILED ? "That choice cannot be saved"
                                                   : "Damaged choices were set aside";
        notices_add(preferences->notices, brief, &failure);
    }
    return result != STORE_FAILED;
}

void preferences_chose(struct preferences *preferences, const struct setting *setting)
{
    if (!preferences->for_visitors) {
        preferences_keep(preferences, setting);
    }
}

void preferences_forget_visitor(struct preferences *preferences)
{
    preferences->current = preferences->lasting;
}

bool preferences_is_remembered(const struct preferences *preferences, const struct setting *setting)
{
    return !preferences->overrides.is_set[setting - setting_table()->row] &&
           strcmp(setting_format(setting, &preferences->lasting).text,
                  setting_format(setting, &preferences->from_files).text) != 0;
}

bool preferences_offer(const struct preferences *preferences, int game)
{
    return !preferences->for_visitors || (preferences->current.games_on_offer >> game & 1) != 0;
}

int preferences_next_game(const struct preferences *preferences, int from)
{
    int index = from % game_count;
    for (int tried = 0; tried < game_count && !preferences_offer(preferences, index); tried++) {
        index = (index + 1) % game_count;
    }
    return index;
}

struct game_setup preferences_setup(const struct preferences *preferences, int game, int people)
{
    const struct settings *settings = &preferences->current;
    const struct game_settings *chosen = &settings->of_game[game];
    const struct variant *variant = &games[game]->variants[chosen->variant];
    struct game_setup setup = {
        .variant = chosen->variant,
        .level = (enum level)int_min(settings->level, game_level_count(games[game]) - 1),
        .seating = seats_at_start(variant, people, people > 0 ? settings->seat : 0),
    };
    memcpy(setup.option, chosen->option, sizeof setup.option);
    return setup;
}
