/* The keypad that guards the owner's menu. Each wrong PIN doubles the wait before the next try. */
#ifndef TTYCADE_KIOSK_PIN_H
#define TTYCADE_KIOSK_PIN_H

#include "kiosk/owner/menu.h"

/* It outlives the keypad, or leaving that would end the wait. */
struct pin_lock {
    int wrong_tries;
    microseconds until;
};

void pin_open(struct ui *ui, struct pin_lock *lock, struct owner_services services);

#endif
