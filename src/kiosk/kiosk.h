/* What --kiosk adds to every scene: noticing that the visitor has gone, and the owner's way in. */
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
};

void kiosk_supervise(struct kiosk *kiosk, struct arcade *arcade);

#endif
