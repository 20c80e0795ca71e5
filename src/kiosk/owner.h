/* The owner's menu of a kiosk. What is changed here lasts. */
#ifndef TTYCADE_KIOSK_OWNER_H
#define TTYCADE_KIOSK_OWNER_H

#include "arcade/scores/scoreboard.h"
#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"

struct owner_services {
    struct preferences *preferences;
    struct scoreboard *scoreboard;
};

void owner_open(struct ui *ui, struct owner_services services);

#endif
