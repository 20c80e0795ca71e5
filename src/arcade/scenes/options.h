/* Sound, flashes, the terminal's look and the keys. */
#ifndef TTYCADE_ARCADE_SCENES_OPTIONS_H
#define TTYCADE_ARCADE_SCENES_OPTIONS_H

#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

/* A button's text, such as "MUSIC ON". */
struct label options_switch_label(const char *name, bool on);
/* Turns a switch of the current settings the other way, and makes that last. */
void options_flip(struct preferences *preferences, const struct setting *setting);
void options_open(struct ui *ui, struct preferences *preferences);

bool options_has_looks(const struct ui *ui);
struct label options_look_label(const struct settings *settings);
/* On to the next that this terminal can show. */
void options_change_look(struct ui *ui, struct preferences *preferences);

#endif
