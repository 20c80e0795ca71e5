#include "arcade/settings/settings.h"

#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "backends/backends.h"
#include "games/games.h"

const char *level_name(int level)
{
    static const char *const names[] = {"easy", "normal", "hard", "expert", NULL};
    return names[level];
}

static const char *game_name(int index)
{
    return index < game_count ? games[index]->name : NULL;
}

static const char *table_name(int index)
{
    static const char *const names[] = {"air", "classic", NULL};
    return names[index];
}

static const char *backend_name(int index)
{
    if (index == 0) {
        return "auto";
    }
    return index <= backend_count ? backend_table[index - 1].name : NULL;
}

static const char *look_name(int index)
{
    static const char *const names[] = {"auto", "ascii", "blocks", NULL};
    return names[index];
}

static const char *scale_name(int index)
{
    static const char *const names[] = {"fit", "integer", "fill", "stretch", NULL};
    return names[index];
}

static const char *rotation_name(int index)
{
    static const char *const names[] = {"auto", "0", "90", "180", "270", NULL};
    return names[index];
}

#define FIELD(name)                                                                                \
    .offset = offsetof(struct settings, name), .size = sizeof(((struct settings *)NULL)->name)
#define PLAYER_KEYS(player, button) &keys_type, FIELD(bindings.of_player[player][button])

const struct setting setting_table[] = {
    {"game", "selected", &choice_type, FIELD(game), .choice = game_name},
    {"game", "players", &number_type, FIELD(players), .low = 0, .high = MAX_PLAYERS},
    {"game", "level", &choice_type, FIELD(level), .choice = level_name},
    {"game", "table", &choice_type, FIELD(classic_table), .choice = table_name},
    {"game", "flashes", &switch_type, FIELD(flashes)},

    {"display", "backend", &choice_type, FIELD(backend), .choice = backend_name},
    {"display", "look", &choice_type, FIELD(look), .choice = look_name},
    {"display", "scale", &choice_type, FIELD(scale), .choice = scale_name},
    {"display", "rotate", &choice_type, FIELD(rotate), .choice = rotation_name},
    {"display", "device", &text_type, FIELD(display)},
    {"display", "mode", &size_type, FIELD(mode)},

    {"touch", "calibration", &calibration_type, FIELD(calibration)},

    {"sound", "music", &switch_type, FIELD(music)},
    {"sound", "effects", &switch_type, FIELD(effects)},
    {"sound", "volume", &number_type, FIELD(volume), .low = 0, .high = FULL_VOLUME},
    {"sound", "over_ssh", &switch_type, FIELD(sound_over_ssh)},
    {"sound", "device", &text_type, FIELD(audio_device)},

    {"player1", "up", PLAYER_KEYS(0, BUTTON_UP)},
    {"player1", "down", PLAYER_KEYS(0, BUTTON_DOWN)},
    {"player1", "left", PLAYER_KEYS(0, BUTTON_LEFT)},
    {"player1", "right", PLAYER_KEYS(0, BUTTON_RIGHT)},
    {"player1", "action", PLAYER_KEYS(0, BUTTON_ACTION)},
    {"player1", "jump", PLAYER_KEYS(0, BUTTON_JUMP)},

    {"player2", "up", PLAYER_KEYS(1, BUTTON_UP)},
    {"player2", "down", PLAYER_KEYS(1, BUTTON_DOWN)},
    {"player2", "left", PLAYER_KEYS(1, BUTTON_LEFT)},
    {"player2", "right", PLAYER_KEYS(1, BUTTON_RIGHT)},
    {"player2", "action", PLAYER_KEYS(1, BUTTON_ACTION)},
    {"player2", "jump", PLAYER_KEYS(1, BUTTON_JUMP)},

    {"keys", "pause", &keys_type, FIELD(bindings.pause)},
    {"keys", "join", &keys_type, FIELD(bindings.join)},

    {"kiosk", "games", &choices_type, FIELD(games_on_offer), .choice = game_name},
    {"kiosk", "idle", &number_type, FIELD(idle_seconds), .low = 1, .high = 3600},
    {"kiosk", "sleep", &number_type, FIELD(sleep_minutes), .low = 0, .high = 1440},
    {"kiosk", "attract_sound", &switch_type, FIELD(attract_sound)},
    {"kiosk", "pin", &pin_type, FIELD(pin)},
};

const int setting_count = COUNT_OF(setting_table);

struct settings settings_default(void)
{
    return (struct settings){
        .players = 1,
        .level = LEVEL_NORMAL,
        .flashes = true,
        .calibration = CALIBRATION_IDENTITY,
        .music = true,
        .effects = true,
        .volume = 80,
        .bindings = default_bindings,
        .games_on_offer = ~0U,
        .idle_seconds = 30,
        .sleep_minutes = 15,
    };
}

const struct setting *setting_find(const char *section, const char *key)
{
    for (int i = 0; i < setting_count; i++) {
        const struct setting *setting = &setting_table[i];
        if (strcasecmp(setting->section, section) == 0 && strcasecmp(setting->key, key) == 0) {
            return setting;
        }
    }
    return NULL;
}

const struct setting *setting_at(size_t offset)
{
    const struct setting *setting = setting_table;
    while (setting->offset != offset) {
        setting++;
    }
    return setting;
}

bool setting_parse(const struct setting *setting, struct settings *settings, const char *text)
{
    struct settings trial = *settings;
    if (!setting->type->parse(setting, text, (char *)&trial + setting->offset)) {
        return false;
    }
    *settings = trial;
    return true;
}

struct setting_text setting_format(const struct setting *setting, const struct settings *settings)
{
    return setting->type->format(setting, (const char *)settings + setting->offset);
}

void setting_copy(const struct setting *setting, struct settings *to, const struct settings *from)
{
    memcpy((char *)to + setting->offset, (const char *)from + setting->offset, setting->size);
}
