/* Asks before the arcade exits, or the machine shuts down or restarts. */
#ifndef TTYCADE_KIOSK_OWNER_LEAVE_H
#define TTYCADE_KIOSK_OWNER_LEAVE_H

#include "kiosk/owner/services.h"

void owner_exit_open(struct ui *ui);
void owner_power_open(struct ui *ui);

#endif
