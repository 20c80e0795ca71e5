/* What --kiosk adds to every scene: noticing that the visitor has gone, opening hours, trouble
 * and the owner's way in. */
#ifndef TTYCADE_KIOSK_H
#define TTYCADE_KIOSK_H

#include "arcade/arcade.h"
#include "kiosk/long_press.h"
#include "kiosk/pin.h"

struct kiosk {
    struct supervisor supervisor;
    struct arcade *arcade;
    int idle_ticks;
    struct long_press hold;
    struct pin_lock lock;
    struct owner_services owner;
    struct plays plays;
    int last_match_tick;
    int ticks;
    bool lacked_input;
    time_t started; /* by the wall clock */
};

/* The arcade must be open, for visitors. `sound` may be NULL. */
void kiosk_supervise(struct kiosk *kiosk, struct arcade *arcade, struct sound *sound);
/* Saves what is not saved yet. */
void kiosk_finish(struct kiosk *kiosk);

#endif
