/* The command line. One table parses it and prints --help; tests hold the man page and the bash
 * completion to that. */
#ifndef TTYCADE_CLI_OPTIONS_H
#define TTYCADE_CLI_OPTIONS_H

#include "arcade/settings/settings.h"
#include "net/address.h"
#include "net/message.h"
#include "system/date.h"

struct options {
    const struct game *game;       /* to start at once, or NULL */
    const struct variant *variant; /* if one was named */
    const char *game_options[MAX_OPTIONS];
    int game_option_count;
    long long seed; /* these two are -1 if not given */
    long long ticks;
    const char *config, *state_dir, *trace, *input, *screenshot;
    struct size size;
    struct date date; /* empty if not given */
    bool host;
    struct destination join; /* its name is empty if not given */
    int code;                /* or NO_CODE */
    bool kiosk, mute, stats;
    bool help, version, print_config, scores, list_games, list_devices, test_input, calibrate;
    bool set_buttons;

    struct setting_overrides overrides; /* from the options that stand for a setting */
};

bool options_parse(struct options *options, int argc, char **argv, struct failure *failure);
bool options_ask_for_network(const struct options *options);
void options_print_help(FILE *to);
void options_print_games(FILE *to);

#endif
