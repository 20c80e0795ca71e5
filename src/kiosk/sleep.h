/* A kiosk's screen asleep. The press that wakes it does nothing else. */
#ifndef TTYCADE_KIOSK_SLEEP_H
#define TTYCADE_KIOSK_SLEEP_H

#include "arcade/ui/ui.h"

extern const struct scene_type sleep_scene;

void sleep_open(struct ui *ui);

#endif
