/* What was changed in the menus, kept in the state folder so that no file a person edited is
 * rewritten. Each choice notes the value it replaced, and lapses once the settings files say
 * something else: the later decision wins, wherever it was made. */
#ifndef TTYCADE_ARCADE_SETTINGS_CHOICES_H
#define TTYCADE_ARCADE_SETTINGS_CHOICES_H

#include "arcade/settings/settings.h"
#include "system/store.h"

/* `settings` arrive as the files have them. */
enum store_result choices_apply(const char *folder, struct settings *settings,
                                struct failure *failure);
enum store_result choices_remember(const char *folder, const struct setting *setting,
                                   const struct settings *chosen, const struct settings *from_files,
                                   struct failure *failure);

#endif
