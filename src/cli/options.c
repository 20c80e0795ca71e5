#include "cli/options.h"

#include <getopt.h>
#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "games/games.h"
#include "system/text_file.h"

#define HELP_COLUMN 24
#define SEE_HELP "; see ttycade --help"
/* getopt_long gives back a row's index above this, clear of the one-letter options. */
#define FIRST_ROW 256

enum option_kind {
    OPTION_FLAG,
    OPTION_PATH,
    OPTION_NUMBER,
    OPTION_SIZE,
    OPTION_DATE,
    OPTION_ADDRESS,
    OPTION_CODE,
    OPTION_SETTING,
    OPTION_OF_GAME,
};

struct option_row {
    const char *name, *argument, *help;
    enum option_kind kind;
    size_t offset; /* in struct options, or for OPTION_SETTING in struct settings */
};

#define OWN(of_kind, field) .kind = (of_kind), .offset = offsetof(struct options, field)
#define SETS(field) .kind = OPTION_SETTING, .offset = offsetof(struct settings, field)

/* Name, argument, help, and where the value goes. */
static const struct option_row rows[] = {
    {"players", "N", "0, 1 or 2 people; 0 is a demo by bots", SETS(players)},
    {"level", "LEVEL", "easy, normal, hard, expert or (in hockey) master", SETS(level)},
    {"seat", "N", "1 or 2: the side that the first player takes", SETS(seat)},
    {"option", "KEY=VALUE", "set an option of the game that is named",
     OWN(OPTION_OF_GAME, game_options)},
    {"list-games", NULL, "print each game and its variants", OWN(OPTION_FLAG, list_games)},
    {"seed", "N", "repeat a game", OWN(OPTION_NUMBER, seed)},
    {"date", "DATE", "play that day's daily course, such as 2026-12-31", OWN(OPTION_DATE, date)},
    {"host", NULL, "wait for a second player on another machine", OWN(OPTION_FLAG, host)},
    {"join", "ADDRESS", "join a host, at ADDRESS or ADDRESS:PORT", OWN(OPTION_ADDRESS, join)},
    {"port", "N", "the UDP port to host on, or to join at", SETS(port)},
    {"code", "NNNN", "the four digits that let a guest in", OWN(OPTION_CODE, code)},
    {"backend", "NAME", "auto, ncurses, drm, fbdev or headless", SETS(backend)},
    {"look", "LOOK", "in a terminal: auto, ascii, blocks, mosaic or pixels", SETS(look)},
    {"scale", "POLICY", "fit, integer, fill or stretch", SETS(scale)},
    {"rotate", "DEGREES", "turn picture and touch: auto, 0, 90, 180 or 270", SETS(rotate)},
    {"display", "NAME", "the card or connector to use", SETS(display)},
    {"mode", "WxH", "the display mode to use", SETS(mode)},
    {"audio-device", "NAME", "the ALSA device to play on", SETS(audio_device)},
    {"mute", NULL, "no sound", OWN(OPTION_FLAG, mute)},
    {"stats", NULL, "show frame rate and frame time", OWN(OPTION_FLAG, stats)},
    {"kiosk", NULL, "run unattended, with no way out for the public", OWN(OPTION_FLAG, kiosk)},
    {"list-devices", NULL, "say what was found, and why it is or isn't used",
     OWN(OPTION_FLAG, list_devices)},
    {"test-input", NULL, "show every finger and button", OWN(OPTION_FLAG, test_input)},
    {"calibrate", NULL, "calibrate the touchscreen", OWN(OPTION_FLAG, calibrate)},
    {"set-buttons", NULL, "set a pad's buttons by pressing them", OWN(OPTION_FLAG, set_buttons)},
    {"config", "FILE", "read this instead of your own settings file", OWN(OPTION_PATH, config)},
    {"print-config", NULL, "print the settings in force", OWN(OPTION_FLAG, print_config)},
    {"state-dir", "DIR", "keep scores and menu choices here", OWN(OPTION_PATH, state_dir)},
    {"scores", NULL, "print the high scores", OWN(OPTION_FLAG, scores)},
    {"ticks", "N", "exit after N ticks; there are 60 a second", OWN(OPTION_NUMBER, ticks)},
    {"trace", "FILE", "write one JSON object a tick", OWN(OPTION_PATH, trace)},
    {"size", "WxH", "headless: draw for a screen of this size", OWN(OPTION_SIZE, size)},
    {"screenshot", "FILE", "headless: save the last frame as .png, .txt or .ans",
     OWN(OPTION_PATH, screenshot)},
    {"input", "FILE", "headless: take timed events from a file", OWN(OPTION_PATH, input)},
    {"help", NULL, "print this", OWN(OPTION_FLAG, help)},
    {"version", NULL, "print the version", OWN(OPTION_FLAG, version)},
};

static bool refuse(const struct option_row *row, const char *text, const char *allowed,
                   struct failure *failure)
{
    return fail(failure, "--%s cannot be '%.80s'; give %s", row->name, text, allowed);
}

static bool take_setting(struct options *options, const struct option_row *row, const char *text,
                         struct failure *failure)
{
    const struct setting *setting = setting_at(row->offset);
    return overrides_set(&options->overrides, setting, text) ||
           refuse(row, text, setting->type->allowed(setting).text, failure);
}

/* What it means waits until the game is known. */
static bool hold_game_option(struct options *options, const char *text, struct failure *failure)
{
    if (options->game_option_count == MAX_OPTIONS) {
        return fail(failure, "--option is given more than %d times; give each option once",
                    MAX_OPTIONS);
    }
    options->game_options[options->game_option_count++] = text;
    return true;
}

static bool take(struct options *options, const struct option_row *row, const char *text,
                 struct failure *failure)
{
    void *field = (char *)options + row->offset;
    switch (row->kind) {
    case OPTION_FLAG:
        *(bool *)field = true;
        return true;
    case OPTION_PATH:
        *(const char **)field = text;
        return *text != '\0' || refuse(row, text, "a path", failure);
    case OPTION_NUMBER:
        return parse_whole(text, 0, UINT32_MAX, field) ||
               refuse(row, text, "a whole number from 0 to 4294967295", failure);
    case OPTION_SIZE:
        return parse_size(text, field) || refuse(row, text, SIZES_ALLOWED, failure);
    case OPTION_DATE:
        return date_parse(text, field) ||
               refuse(row, text, "a real date written like 2026-12-31", failure);
    case OPTION_ADDRESS:
        return destination_parse(text, field) || refuse(row, text, ADDRESSES_ALLOWED, failure);
    case OPTION_CODE:
        return code_parse(text, field) || refuse(row, text, "four digits, such as 0472", failure);
    case OPTION_OF_GAME:
        return hold_game_option(options, text, failure);
    case OPTION_SETTING:
        break;
    }
    return take_setting(options, row, text, failure);
}

static bool take_game(struct options *options, char **words, int count, struct failure *failure)
{
    const struct setting *selected = SETTING(game);
    if (count == 0) {
        return true;
    }
    if (!overrides_set(&options->overrides, selected, words[0])) {
        return fail(failure, "there is no game called '%.80s'; give %s", words[0],
                    selected->type->allowed(selected).text);
    }
    int game = options->overrides.values.game;
    options->game = games[game];
    if (count == 1) {
        return true;
    }
    if (game_named(words[1]) != NULL) {
        return fail(failure, "'%s' is a second game; name one game", words[1]);
    }
    const struct setting *variant = setting_of_variant(game);
    if (!overrides_set(&options->overrides, variant, words[1])) {
        return fail(failure, "%s has no variant called '%.80s'; give %s", options->game->name,
                    words[1], variant->type->allowed(variant).text);
    }
    options->variant = &options->game->variants[options->overrides.values.of_game[game].variant];
    return count == 2 ||
           fail(failure, "'%.80s' is one word too many; name one game and one variant", words[2]);
}

static bool take_game_option(struct options *options, const char *text, struct failure *failure)
{
    const struct game *game = options->game;
    if (game == NULL) {
        return fail(failure, "--option %.80s is for a game; name one", text);
    }
    size_t length = strcspn(text, "=");
    for (int i = 0; i < game_option_count(game); i++) {
        const struct setting *setting = setting_of_option(options->overrides.values.game, i);
        if (strlen(setting->key) == length && strncasecmp(text, setting->key, length) == 0) {
            const char *value = text + length + (text[length] == '=');
            return overrides_set(&options->overrides, setting, value) ||
                   fail(failure, "%s's %s cannot be '%.80s'; give %s", game->name, setting->key,
                        value, setting->type->allowed(setting).text);
        }
    }
    return fail(failure, "%s has no option '%.*s'" SEE_HELP, game->name, int_min((int)length, 80),
                text);
}

/* A date chooses the daily variant, unless another game or variant was named. */
static void choose_daily(struct options *options)
{
    for (int i = 0; i < game_count && options->variant == NULL; i++) {
        int daily = game_daily_variant(games[i]);
        if (daily >= 0 && (options->game == NULL || options->game == games[i])) {
            overrides_set(&options->overrides, SETTING(game), games[i]->name);
            overrides_set(&options->overrides, setting_of_variant(i),
                          games[i]->variants[daily].name);
            return;
        }
    }
}

bool options_ask_for_network(const struct options *options)
{
    return options->host || options->join.name[0] != '\0';
}

static bool check_network(const struct options *options, struct failure *failure)
{
    bool joins = options->join.name[0] != '\0';
    const struct variant *variant = options->variant;
    if (joins && options->host) {
        return fail(failure, "--host and --join are for different machines; give one of them");
    }
    if (joins && options->game != NULL) {
        return fail(failure, "the host chooses the game; leave out '%s'", options->game->name);
    }
    if (options->host && variant != NULL && variant->most_people < MAX_PLAYERS) {
        return fail(failure, "%s %s is for one player; host another variant", options->game->name,
                    variant->name);
    }
    return options->code == NO_CODE || options_ask_for_network(options) ||
           fail(failure, "--code is for network play; add --host or --join");
}

static bool explain(int complaint, const char *word, struct failure *failure)
{
    if (optopt >= FIRST_ROW) {
        const char *fault = complaint == ':' ? "needs a value" : "takes no value";
        return fail(failure, "--%s %s" SEE_HELP, rows[optopt - FIRST_ROW].name, fault);
    }
    if (optopt != 0) {
        return fail(failure, "there is no option -%c" SEE_HELP, optopt < ' ' ? '?' : optopt);
    }
    return fail(failure, "there is no option %.80s" SEE_HELP, word);
}

bool options_parse(struct options *options, int argc, char **argv, struct failure *failure)
{
    struct option longs[COUNT_OF(rows) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int takes = rows[i].argument != NULL ? required_argument : no_argument;
        longs[i] = (struct option){rows[i].name, takes, NULL, FIRST_ROW + i};
    }
    *options = (struct options){
        .seed = -1, .ticks = -1, .code = NO_CODE, .overrides.values = settings_default()};
    for (int found; (found = getopt_long(argc, argv, ":h", longs, NULL)) != -1;) {
        if (found == 'h') {
            options->help = true;
        } else if (found < FIRST_ROW) {
            return explain(found, argv[optind - 1], failure);
        } else if (!take(options, &rows[found - FIRST_ROW], optarg, failure)) {
            return false;
        }
    }
    bool valid = take_game(options, argv + optind, argc - optind, failure);
    for (int i = 0; valid && i < options->game_option_count; i++) {
        valid = take_game_option(options, options->game_options[i], failure);
    }
    if (options->date.text[0] != '\0') {
        choose_daily(options);
    }
    return valid && check_network(options, failure);
}

static void print_game(const struct game *game, FILE *to)
{
    fputs(game->name, to);
    for (int i = 0; i < game_variant_count(game); i++) {
        fprintf(to, " %s", game->variants[i].name);
    }
    fputc('\n', to);
}

void options_print_games(FILE *to)
{
    for (int i = 0; i < game_count; i++) {
        print_game(games[i], to);
    }
}

static void print_game_options(const struct game *game, FILE *to)
{
    for (int i = 0; i < game_option_count(game); i++) {
        const struct game_option *option = &game->options[i];
        fprintf(to, "      --option %s", option->name);
        for (int value = 0; value < option_value_count(option); value++) {
            fprintf(to, "%c%s", value == 0 ? '=' : '|', option->values[value]);
        }
        fputc('\n', to);
    }
}

void options_print_help(FILE *to)
{
    fputs("Usage: ttycade [OPTION]... [GAME [VARIANT]]\n"
          "A retro arcade for terminals and touchscreens. With no game named, the menu.\n\n"
          "The games, each with its variants and options; the first is the default:\n",
          to);
    for (int i = 0; i < game_count; i++) {
        fputs("  ", to);
        print_game(games[i], to);
        print_game_options(games[i], to);
    }
    fputc('\n', to);
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        int used = fprintf(to, "  --%s %s", row->name, row->argument != NULL ? row->argument : "");
        fprintf(to, "%*s%s\n", HELP_COLUMN - used, "", row->help);
    }
    fputs("\nPlayer 1: W A S D, Space, G. Player 2: arrows, Enter, /; joins with 2.\n"
          "P pauses, and Q then quits. See ttycade(6) and ttycade.conf(5).\n",
          to);
}
