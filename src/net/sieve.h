/* Looks over a datagram before ENet does. ENet gives a stranger's first word a slot, and sets
 * memory aside for fragments that never come, so it is shown only the kinds of traffic that we
 * send. */
#ifndef TTYCADE_NET_SIEVE_H
#define TTYCADE_NET_SIEVE_H

#include <stddef.h>
#include <stdint.h>

enum datagram_kind {
    DATAGRAM_OTHER,
    DATAGRAM_CONNECT, /* a request for a connection, which comes with a ticket */
    DATAGRAM_TRAFFIC, /* within one */
};

enum datagram_kind sieve_sort(const uint8_t *bytes, size_t size, uint32_t *ticket);

#endif
