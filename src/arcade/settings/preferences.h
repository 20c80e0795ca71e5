/* The settings while the program runs: those in force, and which changes to them last. */
#ifndef TTYCADE_ARCADE_SETTINGS_PREFERENCES_H
#define TTYCADE_ARCADE_SETTINGS_PREFERENCES_H

#include "arcade/settings/settings.h"
#include "system/notices.h"

struct preferences {
    const char *folder; /* where menu choices are kept */
    struct notices *notices;
    bool for_visitors; /* what they choose is not kept, and they see only the games on offer */
    bool muted;

    /* From the command line: */
    const char *config_path; /* or NULL */
    struct setting_overrides overrides;
    bool skips_menu;

    uint64_t files_stamp;
    struct settings from_files;
    struct settings lasting; /* with the remembered choices and the command line */
    struct settings current; /* with what a visitor has switched */
};

/* The files, then what was chosen in the menus, then the command line. It writes nothing. For
 * visitors, a mistake is skipped and reported, and it cannot fail. */
bool preferences_load(struct preferences *preferences, struct failure *failure);
bool preferences_files_have_changed(const struct preferences *preferences);

/* After a current setting was changed in a menu: makes it last, unless a visitor did it. */
void preferences_chose(struct preferences *preferences, const struct setting *setting);
/* Makes it last in any case. False if it could not be saved. */
bool preferences_keep(struct preferences *preferences, const struct setting *setting);
void preferences_forget_visitor(struct preferences *preferences);

/* Whether its lasting value comes from a menu, and not from a file or the command line. */
bool preferences_is_remembered(const struct preferences *preferences,
                               const struct setting *setting);

bool preferences_offer(const struct preferences *preferences, int game);
/* The first game on offer from this index on, going round. */
int preferences_next_game(const struct preferences *preferences, int from);
/* The game's variant and options and the level as they are now, for this many people. */
struct game_setup preferences_setup(const struct preferences *preferences, int game, int people);

#endif
