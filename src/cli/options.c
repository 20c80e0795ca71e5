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
    OPTION_SETTING,
};

struct option_row {
    const char *name, *argument, *help;
    enum option_kind kind;
    size_t offset; /* in struct options, or for OPTION_SETTING in struct settings */
};

#define OWN(kind, field) kind, offsetof(struct options, field)
#define SETS(field) OPTION_SETTING, offsetof(struct settings, field)

static const struct option_row rows[] = {
    {"players", "N", "0, 1 or 2 people; 0 is a demo by bots", SETS(players)},
    {"level", "LEVEL", "easy, normal, hard or expert", SETS(level)},
    {"seed", "N", "repeat a game", OWN(OPTION_NUMBER, seed)},
    {"backend", "NAME", "auto, ncurses, drm or headless", SETS(backend)},
    {"look", "LOOK", "terminal picture: auto, ascii or blocks", SETS(look)},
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
    options->overridden |= UINT64_C(1) << (setting - setting_table);
    return setting_parse(setting, &options->overrides, text) ||
           refuse(row, text, setting->type->allowed(setting).text, failure);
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
    case OPTION_SETTING:
        break;
    }
    return take_setting(options, row, text, failure);
}

static bool take_game(struct options *options, char **words, int count, struct failure *failure)
{
    if (count > 1) {
        return fail(failure, "'%.80s' is one word too many; name one game, or none for the menu",
                    words[1]);
    }
    if (count == 0) {
        return true;
    }
    const struct setting *selected = SETTING(game);
    if (!setting_parse(selected, &options->overrides, words[0])) {
        return fail(failure, "there is no game called '%.80s'; give %s", words[0],
                    selected->type->allowed(selected).text);
    }
    options->overridden |= UINT64_C(1) << (selected - setting_table);
    options->game = games[options->overrides.game];
    return true;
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
    *options = (struct options){.seed = -1, .ticks = -1, .overrides = settings_default()};
    for (int found; (found = getopt_long(argc, argv, ":h", longs, NULL)) != -1;) {
        if (found == 'h') {
            options->help = true;
        } else if (found < FIRST_ROW) {
            return explain(found, argv[optind - 1], failure);
        } else if (!take(options, &rows[found - FIRST_ROW], optarg, failure)) {
            return false;
        }
    }
    return take_game(options, argv + optind, argc - optind, failure);
}

void options_apply(const struct options *options, struct settings *settings)
{
    for (int i = 0; i < setting_count; i++) {
        if (options->overridden >> i & 1) {
            setting_copy(&setting_table[i], settings, &options->overrides);
        }
    }
}

void options_print_help(FILE *to)
{
    fputs("Usage: ttycade [OPTION]... [", to);
    for (int i = 0; i < game_count; i++) {
        fprintf(to, "%s%s", i > 0 ? "|" : "", games[i]->name);
    }
    fputs("]\nA retro arcade for terminals and touchscreens. With no game named, the menu.\n\n",
          to);
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        int used = fprintf(to, "  --%s %s", row->name, row->argument != NULL ? row->argument : "");
        fprintf(to, "%*s%s\n", HELP_COLUMN - used, "", row->help);
    }
    fputs("\nPlayer 1: W A S D, Space, G. Player 2: arrows, Enter, /; joins with 2.\n"
          "P pauses, and Q then quits. See ttycade(6) and ttycade.conf(5).\n",
          to);
}
