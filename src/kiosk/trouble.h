/* Keeps trouble that lasts on a kiosk's screen, where the owner will see it. */
#ifndef TTYCADE_KIOSK_TROUBLE_H
#define TTYCADE_KIOSK_TROUBLE_H

#include "core/surface.h"
#include "system/notices.h"

/* The trouble whose turn it is to be shown, or NULL. Missing input does not take turns. */
const struct notice *trouble_shown(const struct notices *notices, int ticks);
void trouble_draw(const struct notices *notices, int ticks, int line, struct surface *surface);

#endif
