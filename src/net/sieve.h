/* Looks over a datagram before ENet does. ENet gives a stranger's first word a slot, and sets
 * memory aside for fragments that never come, so it is shown only the kinds of traffic that we
 * send. */
#ifndef TTYCADE_NET_SIEVE_H
#define TTYCADE_NET_SIEVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum datagram_kind {
    DATAGRAM_OTHER,
    DATAGRAM_CONNECT, /* a request for a connection, which comes with a ticket */
    DATAGRAM_TRAFFIC, /* within one */
};

struct datagram {
    enum datagram_kind kind;
    uint32_t ticket;
    bool acknowledges;
    uint16_t sent_ms; /* by ENet's clock, when we sent the last thing that it acknowledges */
};

struct datagram sieve_sort(const uint8_t *bytes, size_t size);

#endif
