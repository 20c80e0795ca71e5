/* The first page of the owner's menu. */
#ifndef TTYCADE_KIOSK_OWNER_MENU_H
#define TTYCADE_KIOSK_OWNER_MENU_H

#include "kiosk/owner/services.h"

void owner_open(struct ui *ui, struct owner_services services);

#endif
