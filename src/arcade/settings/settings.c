#include "arcade/settings/settings.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "arcade/settings/wiring.h"
#include "backends/backends.h"
#include "net/address.h"

#define MAX_BACKENDS 8

const char *const level_names[] = {"easy", "normal", "hard", "expert", "master", NULL};
static const char *const seat_names[] = {"1", "2", NULL};
static const char *const look_names[] = {"auto", "ascii", "blocks", "mosaic", "pixels", NULL};
static const char *const scale_names[] = {"fit", "integer", "fill", "stretch", NULL};
static const char *const power_down_names[] = {"auto", "always", "never", NULL};
static const char *const rotation_names[] = {"auto", "0", "90", "180", "270", NULL};

/* These are filled in with the table. */
static const char *backend_names[1 + MAX_BACKENDS + 1] = {"auto"};
static const char *game_names[MAX_GAMES + 1];
static const char *variant_names[MAX_GAMES][MAX_VARIANTS + 1];

#define ROW(in_section, with_key, of_type, field)                                                  \
    .section = (in_section), .key = (with_key), .type = (of_type),                                 \
    .offset = offsetof(struct settings, field), .size = sizeof(((struct settings *)NULL)->field)

static const struct setting fixed_rows[] = {
    {ROW("game", "selected", &choice_type, game), .names = game_names},
    {ROW("game", "players", &number_type, players), .low = 0, .high = MAX_PLAYERS},
    {ROW("game", "seat", &choice_type, seat), .names = seat_names},
    {ROW("game", "level", &choice_type, level), .names = level_names},
    {ROW("game", "flashes", &switch_type, flashes)},

    {ROW("display", "backend", &choice_type, backend), .names = backend_names},
    {ROW("display", "look", &choice_type, look), .names = look_names},
    {ROW("display", "tune_colours", &switch_type, tune_colours)},
    {ROW("display", "scale", &choice_type, scale), .names = scale_names},
    {ROW("display", "rotate", &choice_type, rotate), .names = rotation_names},
    {ROW("display", "cocktail", &switch_type, cocktail)},
    {ROW("display", "device", &text_type, display)},
    {ROW("display", "mode", &size_type, mode)},
    {ROW("display", "brightness", &number_type, brightness), .low = 0, .high = FULL_BRIGHTNESS},
    {ROW("display", "power_down", &choice_type, power_down), .names = power_down_names},

    {ROW("touch", "calibration", &calibration_type, calibration), .other_section = ANY_SECTION},

    {ROW("sound", "music", &switch_type, music)},
    {ROW("sound", "effects", &switch_type, effects)},
    {ROW("sound", "volume", &number_type, volume), .low = 0, .high = FULL_VOLUME},
    {ROW("sound", "over_ssh", &switch_type, sound_over_ssh)},
    {ROW("sound", "device", &text_type, audio_device)},

    {ROW("player1", "up", &keys_type, bindings.of_player[0][BUTTON_UP])},
    {ROW("player1", "down", &keys_type, bindings.of_player[0][BUTTON_DOWN])},
    {ROW("player1", "left", &keys_type, bindings.of_player[0][BUTTON_LEFT])},
    {ROW("player1", "right", &keys_type, bindings.of_player[0][BUTTON_RIGHT])},
    {ROW("player1", "action", &keys_type, bindings.of_player[0][BUTTON_ACTION])},
    {ROW("player1", "jump", &keys_type, bindings.of_player[0][BUTTON_JUMP])},

    {ROW("player2", "up", &keys_type, bindings.of_player[1][BUTTON_UP])},
    {ROW("player2", "down", &keys_type, bindings.of_player[1][BUTTON_DOWN])},
    {ROW("player2", "left", &keys_type, bindings.of_player[1][BUTTON_LEFT])},
    {ROW("player2", "right", &keys_type, bindings.of_player[1][BUTTON_RIGHT])},
    {ROW("player2", "action", &keys_type, bindings.of_player[1][BUTTON_ACTION])},
    {ROW("player2", "jump", &keys_type, bindings.of_player[1][BUTTON_JUMP])},

    {ROW("keys", "pause", &keys_type, bindings.pause)},
    {ROW("keys", "join", &keys_type, bindings.join)},

    {ROW("buttons", "player1", &wiring_type, wiring[0])},
    {ROW("buttons", "player2", &wiring_type, wiring[1])},

    {ROW("network", "port", &number_type, port), .low = 1, .high = LAST_PORT},
    {ROW("network", "nearby", &switch_type, nearby)},

    {ROW("kiosk", "games", &choices_type, games_on_offer), .names = game_names},
    {ROW("kiosk", "idle", &number_type, idle_seconds), .low = 1, .high = 3600, .unit = "seconds"},
    {ROW("kiosk", "sleep", &number_type, sleep_minutes), .low = 0, .high = 1440, .unit = "minutes"},
    {ROW("kiosk", "attract_sound", &switch_type, attract_sound)},
    {ROW("kiosk", "network", &switch_type, kiosk_network)},
    {ROW("kiosk", "pin", &pin_type, pin)},
    {ROW("kiosk", "hours", &hours_type, hours)},
    {ROW("kiosk", "message", &message_type, message), .high = LONGEST_MESSAGE},
};

/* After the last row of its section, or else at the end. */
static void add_row(struct setting_table *table, struct setting row)
{
    assert(table->count < MAX_SETTINGS);
    int place = table->count;
    for (int i = 0; i < table->count; i++) {
        place = strcmp(table->row[i].section, row.section) == 0 ? i + 1 : place;
    }
    memmove(&table->row[place + 1], &table->row[place],
            (size_t)(table->count - place) * sizeof row);
    table->row[place] = row;
    table->count++;
}

static size_t offset_of_game(int game)
{
    return offsetof(struct settings, of_game) + (size_t)game * sizeof(struct game_settings);
}

static size_t offset_of_variant(int game)
{
    return offset_of_game(game) + offsetof(struct game_settings, variant);
}

static size_t offset_of_option(int game, int option)
{
    return offset_of_game(game) + offsetof(struct game_settings, option) +
           (size_t)option * sizeof(int);
}

static void add_game(struct setting_table *table, int index)
{
    const struct game *game = games[index];
    game_names[index] = game->name;
    for (int i = 0; i < game_variant_count(game); i++) {
        variant_names[index][i] = game->variants[i].name;
    }
    struct setting row = {.section = game->name,
                          .key = "variant",
                          .type = &choice_type,
                          .offset = offset_of_variant(index),
                          .size = sizeof(int),
                          .names = variant_names[index],
                          .other_section = game->name};
    add_row(table, row);
    for (int i = 0; i < game_option_count(game); i++) {
        const struct game_option *option = &game->options[i];
        row.section = option->section != NULL ? option->section : game->name;
        row.key = option->name;
        row.offset = offset_of_option(index, i);
        row.names = option->values;
        add_row(table, row);
    }
}

const struct setting_table *setting_table(void)
{
    static struct setting_table table;
    if (table.count > 0) {
        return &table;
    }
    assert(backend_count <= MAX_BACKENDS);
    for (int i = 0; i < backend_count; i++) {
        backend_names[1 + i] = backend_table[i].name;
    }
    for (int i = 0; i < COUNT_OF(fixed_rows); i++) {
        add_row(&table, fixed_rows[i]);
    }
    for (int i = 0; i < game_count; i++) {
        add_game(&table, i);
    }
    return &table;
}

struct settings settings_default(void)
{
    return (struct settings){
        .players = 1,
        .level = LEVEL_NORMAL,
        .flashes = true,
        .tune_colours = true,
        .calibration = CALIBRATION_IDENTITY,
        .music = true,
        .effects = true,
        .volume = 80,
        .bindings = default_bindings,
        .port = DEFAULT_PORT,
        .nearby = true,
        .games_on_offer = ~0U,
        .idle_seconds = 30,
        .sleep_minutes = 15,
    };
}

int settings_quarter_turns(const struct settings *settings)
{
    return settings->rotate == 0 ? PANEL_ORIENTATION : settings->rotate - 1;
}

static bool is_in_section(const struct setting *setting, const char *section)
{
    const char *other = setting->other_section != NULL ? setting->other_section : setting->section;
    return strcasecmp(setting->section, section) == 0 || strcasecmp(other, section) == 0 ||
           strcmp(other, ANY_SECTION) == 0;
}

const struct setting *setting_find(const char *section, const char *key)
{
    const struct setting_table *table = setting_table();
    for (const struct setting *at = table->row; at < table->row + table->count; at++) {
        if (is_in_section(at, section) && strcasecmp(at->key, key) == 0) {
            return at;
        }
    }
    return NULL;
}

const struct setting *setting_at(size_t offset)
{
    const struct setting_table *table = setting_table();
    const struct setting *setting = table->row;
    while (setting->offset != offset) {
        setting++;
        assert(setting < table->row + table->count);
    }
    return setting;
}

const struct setting *setting_of_variant(int game)
{
    return setting_at(offset_of_variant(game));
}

const struct setting *setting_of_option(int game, int option)
{
    return setting_at(offset_of_option(game, option));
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

bool overrides_set(struct setting_overrides *overrides, const struct setting *setting,
                   const char *text)
{
    overrides->is_set[setting - setting_table()->row] = true;
    return setting_parse(setting, &overrides->values, text);
}

void overrides_apply(const struct setting_overrides *overrides, struct settings *settings)
{
    const struct setting_table *table = setting_table();
    for (int i = 0; i < table->count; i++) {
        if (overrides->is_set[i]) {
            setting_copy(&table->row[i], settings, &overrides->values);
        }
    }
}
