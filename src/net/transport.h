/* All that a session needs from outside: one socket, with at most one connection on it. Only the
 * program itself has a real one, so nothing else that links the arcade can reach a network. */
#ifndef TTYCADE_NET_TRANSPORT_H
#define TTYCADE_NET_TRANSPORT_H

#include "core/event.h"
#include "net/address.h"
#include "net/remote.h"

#define TRANSPORT_LIMIT (1 + REMOTE_PACKET_LIMIT)
#define ANY_PORT 0

struct pollfd;

enum arrival_kind {
    ARRIVAL_NOTE, /* or any other datagram that is no part of a connection */
    ARRIVAL_FOUND,
    ARRIVAL_NO_SUCH_NAME,
    ARRIVAL_NO_NAME_SERVER,
    ARRIVAL_CONNECTED,
    ARRIVAL_MESSAGE,
    ARRIVAL_PACKET,
    ARRIVAL_ENDED,
};

struct net_arrival {
    enum arrival_kind kind;
    struct endpoint from; /* of a note; or the address that was found */
    uint8_t bytes[TRANSPORT_LIMIT];
    size_t size;
};

struct transport;

/* None of these waits. Those that return an int give 0 or an errno. */
struct transport_ops {
    int (*open)(struct transport *, int port);
    /* Hangs up first. */
    void (*close)(struct transport *);
    /* As an event source's. */
    int (*watch)(struct transport *, struct pollfd *fds, int room);
    /* False if there is nothing more for now. */
    bool (*next)(struct transport *, microseconds now, struct net_arrival *);

    /* The answer is an arrival. */
    int (*look_up)(struct transport *, const char *name);
    /* It refuses an address that would broadcast. */
    int (*send_note)(struct transport *, struct endpoint to, const uint8_t *bytes, size_t size);
    void (*broadcast)(struct transport *, struct endpoint to, const uint8_t *bytes, size_t size);

    /* The first to connect with this ticket is taken, and no other. */
    void (*admit)(struct transport *, uint32_t ticket);
    void (*connect)(struct transport *, struct endpoint to, uint32_t ticket);
    /* A message arrives once and in order. A packet may do anything. */
    void (*send_message)(struct transport *, const uint8_t *bytes, size_t size);
    void (*send_packet)(struct transport *, const uint8_t *bytes, size_t size);

    void (*find_subnets)(struct transport *, struct subnets *);
    /* One that nobody could guess. */
    uint32_t (*random)(struct transport *);
};

struct transport {
    const struct transport_ops *ops;
    int round_trip_ms;     /* 0 until it is known */
    microseconds heard_at; /* from the other end of the connection */
};

#endif
