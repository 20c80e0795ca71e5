/* The owner's page for the screen and the controls. */
#ifndef TTYCADE_KIOSK_OWNER_DEVICES_H
#define TTYCADE_KIOSK_OWNER_DEVICES_H

#include "kiosk/owner/services.h"

void owner_devices_open(struct ui *ui, struct preferences *preferences);
/* Turns, lights and calibrates the screen as the settings now say. */
void owner_devices_apply(struct backend *backend, const struct settings *settings);

#endif
