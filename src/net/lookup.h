/* Finds a name's address on a thread, since a name server can take many seconds to say nothing. */
#ifndef TTYCADE_NET_LOOKUP_H
#define TTYCADE_NET_LOOKUP_H

#include "net/transport.h"

/* Returns a descriptor to wait on, or -1 with errno set. Closing it gives up. With `numbers_only`,
 * no name server is asked. */
int lookup_start(const char *name, bool numbers_only);
/* False if there is no answer yet. */
bool lookup_take(int fd, struct net_arrival *arrival);

#endif
