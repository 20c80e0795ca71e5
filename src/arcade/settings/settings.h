/* Everything that can be set, and one table that names, parses and prints each setting for the
 * settings files, the command line and the remembered menu choices alike. */
#ifndef TTYCADE_ARCADE_SETTINGS_H
#define TTYCADE_ARCADE_SETTINGS_H

#include <stdio.h>

#include "arcade/controls/bindings.h"
#include "arcade/settings/hours.h"
#include "core/backend.h"
#include "games/games.h"
#include "system/failure.h"

#define SETTING_TEXT 128
#define SHORTEST_PIN 4
#define LONGEST_PIN 8
#define FULL_VOLUME 100
#define FULL_BRIGHTNESS 100
#define BRIGHTNESS_AS_FOUND 0
#define LONGEST_MESSAGE 38
#define MAX_SETTINGS (64 + MAX_GAMES * (1 + MAX_OPTIONS))

struct game_settings {
    int variant;
    int option[MAX_OPTIONS];
};

/* Switches and choices are ints, so that the table can treat them alike. */
struct settings {
    int game; /* the one the menu opens on */
    int players;
    int seat; /* the first player's, from 0 */
    int level;
    int flashes;
    struct game_settings of_game[MAX_GAMES];

    int backend; /* 0 for auto, else one more than its row in the table of backends */
    int look;
    int tune_colours;
    int scale;
    int rotate; /* 0 for auto, else one more than the quarter turns */
    int cocktail;
    char display[SETTING_TEXT];
    int power_down; /* an enum power_down */
    struct size mode;
    int brightness;
    struct calibration calibration;

    int music;
    int effects;
    int volume;
    int sound_over_ssh;
    char audio_device[SETTING_TEXT];

    struct bindings bindings;
    struct wiring wiring[MAX_PLAYERS];

    int port;
    int nearby; /* hosts are searched for, and a host answers searches */

    unsigned games_on_offer; /* a bit for each */
    int idle_seconds;
    int sleep_minutes;
    int attract_sound;
    int kiosk_network;
    char pin[SETTING_TEXT];
    struct hours hours;
    char message[SETTING_TEXT];
};

struct setting;

/* A value as text, or the values that are allowed. */
struct setting_text {
    char text[2 * SETTING_TEXT];
};

struct setting_type {
    bool (*parse)(const struct setting *, const char *text, void *field);
    struct setting_text (*format)(const struct setting *, const void *field);
    /* It has one of these: what is allowed, or what is wrong with a value that was refused. */
    struct setting_text (*allowed)(const struct setting *);
    struct setting_text (*objection)(const struct setting *, const char *text);
};

#define ANY_SECTION "*"

struct setting {
    const char *section, *key;
    const struct setting_type *type;
    size_t offset, size;
    const char *const *names;  /* for a choice: each, then NULL */
    const char *unit;          /* of a number, in the plural; or NULL */
    int low, high;             /* for a number */
    const char *other_section; /* that it is understood in too: one, ANY_SECTION or NULL */
};

/* Every setting, section by section: the fixed ones, and those that the games declare. */
struct setting_table {
    struct setting row[MAX_SETTINGS];
    int count;
};

/* Values that win over the files and the menus. */
struct setting_overrides {
    struct settings values;
    bool is_set[MAX_SETTINGS]; /* for each row of the table */
};

/* NULL follows the last. */
extern const char *const level_names[];

const struct setting_table *setting_table(void);
struct settings settings_default(void);
/* Or PANEL_ORIENTATION. */
int settings_quarter_turns(const struct settings *settings);
/* In any letter case. NULL if there is none. */
const struct setting *setting_find(const char *section, const char *key);
/* The setting that is stored at this offset in struct settings. */
const struct setting *setting_at(size_t offset);
#define SETTING(field) setting_at(offsetof(struct settings, field))
const struct setting *setting_of_variant(int game);
const struct setting *setting_of_option(int game, int option);

/* A bad value changes nothing. */
bool setting_parse(const struct setting *setting, struct settings *settings, const char *text);
struct setting_text setting_format(const struct setting *setting, const struct settings *settings);
void setting_copy(const struct setting *setting, struct settings *to, const struct settings *from);

/* As setting_parse. */
bool overrides_set(struct setting_overrides *overrides, const struct setting *setting,
                   const char *text);
void overrides_apply(const struct setting_overrides *overrides, struct settings *settings);

#endif
