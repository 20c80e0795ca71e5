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

    struct settings from_files;
    struct settings lasting; /* with the remembered choices and the command line */
    struct settings current; /* with what a visitor has switched */
};

/* After a current setting was changed in a menu: makes it last, unless a visitor did it. */
void preferences_chose(struct preferences *preferences, const struct setting *setting);
/* Makes it last in any case. False if it could not be saved. */
bool preferences_keep(struct preferences *preferences, const struct setting *setting);
void preferences_forget_visitor(struct preferences *preferences);

bool preferences_offer(const struct preferences *preferences, int game);
/* The first game on offer from this index on, going round. */
int preferences_next_game(const struct preferences *preferences, int from);
/* The game's variant and options and the level as they are now, for this many people. */
struct game_setup preferences_setup(const struct preferences *preferences, int game, int people);

#endif
