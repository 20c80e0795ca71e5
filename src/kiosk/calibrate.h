/* Asks for a tap on each of four targets, with the old calibration out of the way. */
#ifndef TTYCADE_KIOSK_CALIBRATE_H
#define TTYCADE_KIOSK_CALIBRATE_H

#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

bool calibrate_is_possible(const struct backend *backend);
/* `quits`: the program was run for this alone. */
void calibrate_open(struct ui *ui, struct preferences *preferences, bool quits);

#endif
