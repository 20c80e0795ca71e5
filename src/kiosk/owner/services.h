/* What the pages of the owner's menu work on. What is changed there lasts. */
#ifndef TTYCADE_KIOSK_OWNER_SERVICES_H
#define TTYCADE_KIOSK_OWNER_SERVICES_H

#include "arcade/daily/daily.h"
#include "arcade/scores/scoreboard.h"
#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"
#include "kiosk/plays.h"

struct sound;

/* Exit statuses that ttycade.service acts on, so that the game needs no privilege. */
#define EXIT_POWER_OFF 10
#define EXIT_REBOOT 11

struct owner_services {
    struct preferences *preferences;
    struct scoreboard *scoreboard;
    struct daily *daily;
    const struct plays *plays;
    struct sound *sound; /* NULL if there is none */
    bool controls_power; /* whatever started the program acts on those statuses */
};

#endif
