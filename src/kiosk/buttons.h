/* The owner sets each player's buttons by pressing them. Waiting answers every question, so a
 * device that works no menu yet is enough, and nothing is kept until it has been seen to work. */
#ifndef TTYCADE_KIOSK_BUTTONS_H
#define TTYCADE_KIOSK_BUTTONS_H

#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

bool buttons_can_be_set(const struct backend *backend);
void buttons_open(struct ui *ui, struct preferences *preferences);

#endif
