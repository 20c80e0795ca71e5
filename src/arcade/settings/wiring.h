/* The setting that says where a player's buttons are, such as
 * "5f3a09 up=axis1- down=axis1+ action=key288 start=key297". */
#ifndef TTYCADE_ARCADE_SETTINGS_WIRING_H
#define TTYCADE_ARCADE_SETTINGS_WIRING_H

#include "arcade/settings/settings.h"

extern const struct setting_type wiring_type;

/* As the setting has them: "start" and "axis1-". */
const char *wiring_button_name(enum button button);
struct label wiring_control_name(int control);
/* Whether the control already works one of its buttons, and if so which. */
bool wiring_find(const struct wiring *wiring, int control, enum button *button);

struct wiring_plan wiring_plan_of(const struct settings *settings);
/* Puts the settings' wiring in force. */
void wiring_apply(const struct settings *settings, struct backend *backend);

#endif
