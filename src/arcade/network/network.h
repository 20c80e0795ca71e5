/* NETWORK in the menu: to host, to look for a host, or to type its address. It opens no socket
 * itself. */
#ifndef TTYCADE_ARCADE_NETWORK_H
#define TTYCADE_ARCADE_NETWORK_H

#include "arcade/scenes/play.h"

/* It needs ENet, and on a kiosk the owner's leave. */
bool network_is_offered(const struct play_services *services);
void network_open(struct ui *ui, struct play_services services);

#endif
