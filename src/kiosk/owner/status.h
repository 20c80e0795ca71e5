/* The owner's status pages: version and devices, the last trouble, and plays by day. */
#ifndef TTYCADE_KIOSK_OWNER_STATUS_H
#define TTYCADE_KIOSK_OWNER_STATUS_H

#include "kiosk/owner/services.h"

void owner_status_open(struct ui *ui, struct owner_services services);

#endif
