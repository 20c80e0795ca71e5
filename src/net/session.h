/* This machine's dealings with another, from the search or the first knock to hanging up. It is a
 * source for the loop, and the remote of each match. Scenes call it and watch its stage; it knows
 * nothing of them.
 *
 *     host:  HOSTING ----------------------------+
 *                                                +-> CHOOSING <-> PLAYING
 *     guest: LOOKING_UP -> KNOCKING -> CONNECTING +
 *
 * A guest knocks with notes until it is given a ticket, and only then connects. */
#ifndef TTYCADE_NET_SESSION_H
#define TTYCADE_NET_SESSION_H

#include "core/backend.h"
#include "net/door.h"
#include "net/transport.h"
#include "system/failure.h"

#define MAX_NEARBY 12
#define KEPT_PACKETS 32

enum session_stage {
    SESSION_CLOSED,
    SESSION_FAILED, /* closed too, and `trouble` says why */
    SESSION_SEARCHING,
    SESSION_HOSTING,
    SESSION_LOOKING_UP,
    SESSION_KNOCKING,
    SESSION_CONNECTING,
    SESSION_CHOOSING,
    SESSION_PLAYING,
};

struct nearby_host {
    struct endpoint at;
    struct net_note offer;
    microseconds heard_at;
};

struct packet_queue {
    struct kept_packet {
        uint8_t bytes[REMOTE_PACKET_LIMIT];
        size_t size;
    } packet[KEPT_PACKETS];
    int first, count;
};

struct session {
    struct remote remote;
    struct event_source source;
    struct transport *transport; /* NULL where there is no network play */
    microseconds now, chores_due;
    /* Called whenever the loop has served it, or NULL. Opening it again clears these. */
    void (*look)(void *watcher);
    void *watcher;

    enum session_stage stage;
    struct label brief; /* of the trouble */
    struct failure trouble;
    bool is_unpaced; /* on a made-up clock, it refuses to open */
    bool is_host;
    bool answers_searches;
    int port;
    uint32_t nonce;
    struct subnets subnets;

    int nearby_count;
    struct nearby_host nearby[MAX_NEARBY];

    struct door door;

    struct {
        struct destination typed;
        struct endpoint at;
        int code;
        bool has_answered;
        struct net_note verdict; /* the latest */
        microseconds heard_at;   /* or when we began to knock */
    } host;

    struct proposal proposal;
    unsigned matches; /* started so far */
    struct packet_queue packets;
};

void session_init(struct session *session, struct transport *transport, microseconds now);
/* These three begin afresh, and may fail at once. `code` may be NO_CODE: a host then makes one up,
 * and a guest asks the host's player. */
void session_search(struct session *session, int port);
void session_host(struct session *session, int port, int code, bool answers_searches);
void session_join(struct session *session, const struct destination *host, int code);
void session_close(struct session *session);

/* For a guest who is knocking. */
void session_try_code(struct session *session, int code);
/* For a host: what it would play, which its guest and those who search are shown. */
void session_propose(struct session *session, struct proposal proposal);
/* For a host that has a guest. */
void session_start(struct session *session, struct proposal proposal);

#endif
