/* The real transport: ENet on a UDP socket, which exists only while it is open. */
#ifndef TTYCADE_NET_UDP_H
#define TTYCADE_NET_UDP_H

#include "config.h"
#include "net/transport.h"

#ifdef HAVE_ENET
struct transport *udp_transport(void);
#else
static inline struct transport *udp_transport(void)
{
    return NULL;
}
#endif

#endif
