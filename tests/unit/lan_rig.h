/* A network in memory, for sessions to meet on. It has no socket, so nothing can leave the test. */
#ifndef TTYCADE_TESTS_LAN_RIG_H
#define TTYCADE_TESTS_LAN_RIG_H

#include <arpa/inet.h>
#include <assert.h>
#include <string.h>

#include "core/rng.h"
#include "net/session.h"

#define LAN_MACHINES (MAX_NEARBY + 2)
#define LAN_FIRST_ADDRESS 0xc0a86464 /* 192.168.100.100, which is as long as any */
#define LAN_MASK 0xffffff00
#define LAN_GUEST_PORT 50000
#define LAN_INBOX 64

struct lan_machine {
    struct transport transport;
    struct endpoint at;
    bool is_open, admits;
    bool is_unplugged; /* nothing reaches it or comes from it */
    uint32_t ticket;
    struct lan_machine *peer;
    struct net_arrival inbox[LAN_INBOX];
    int waiting;
};

static struct {
    struct lan_machine machine[LAN_MACHINES];
    struct rng rng;
    int broadcasts;
} lan;

static inline struct lan_machine *lan_machine_of(struct transport *transport)
{
    return (struct lan_machine *)transport;
}

static inline void lan_post(struct lan_machine *to, struct net_arrival arrival)
{
    if (to->is_open && to->waiting < LAN_INBOX) {
        to->inbox[to->waiting++] = arrival;
    }
}

static inline void lan_carry(const struct lan_machine *from, struct lan_machine *to,
                             enum arrival_kind kind, const uint8_t *bytes, size_t size)
{
    struct net_arrival arrival = {.kind = kind, .from = from->at, .size = size};
    assert(size <= sizeof arrival.bytes);
    if (size > 0) {
        memcpy(arrival.bytes, bytes, size);
    }
    if (to != NULL && !to->is_unplugged && !from->is_unplugged) {
        lan_post(to, arrival);
    }
}

static inline struct lan_machine *lan_find(struct endpoint at)
{
    for (int i = 0; i < LAN_MACHINES; i++) {
        if (lan.machine[i].is_open && endpoints_are_equal(lan.machine[i].at, at)) {
            return &lan.machine[i];
        }
    }
    return NULL;
}

static inline int lan_open(struct transport *transport, int port)
{
    struct lan_machine *machine = lan_machine_of(transport);
    machine->at.port = port != ANY_PORT ? port : LAN_GUEST_PORT;
    machine->is_open = true;
    machine->admits = false;
    machine->waiting = 0;
    return 0;
}

static inline void lan_close(struct transport *transport)
{
    struct lan_machine *machine = lan_machine_of(transport);
    lan_carry(machine, machine->peer, ARRIVAL_ENDED, NULL, 0);
    if (machine->peer != NULL) {
        machine->peer->peer = NULL;
    }
    machine->peer = NULL;
    machine->is_open = false;
}

static inline bool lan_next(struct transport *transport, microseconds now,
                            struct net_arrival *arrival)
{
    struct lan_machine *machine = lan_machine_of(transport);
    assert(machine->is_open);
    if (machine->peer != NULL && !machine->is_unplugged && !machine->peer->is_unplugged) {
        transport->heard_at = now;
    }
    if (machine->waiting == 0) {
        return false;
    }
    *arrival = machine->inbox[0];
    memmove(machine->inbox, machine->inbox + 1, (size_t)--machine->waiting * sizeof *arrival);
    return true;
}

static inline int lan_look_up(struct transport *transport, const char *name)
{
    struct in_addr address = {0};
    bool is_found = inet_pton(AF_INET, name, &address) == 1;
    lan_post(lan_machine_of(transport),
             (struct net_arrival){.kind = is_found ? ARRIVAL_FOUND : ARRIVAL_NO_SUCH_NAME,
                                  .from.address = ntohl(address.s_addr)});
    return 0;
}

static inline int lan_send_note(struct transport *transport, struct endpoint to,
                                const uint8_t *bytes, size_t size)
{
    lan_carry(lan_machine_of(transport), lan_find(to), ARRIVAL_NOTE, bytes, size);
    return 0;
}

static inline void lan_broadcast(struct transport *transport, struct endpoint to,
                                 const uint8_t *bytes, size_t size)
{
    assert(to.address == (LAN_FIRST_ADDRESS | ~LAN_MASK));
    lan.broadcasts++;
    for (int i = 0; i < LAN_MACHINES; i++) {
        to.address = lan.machine[i].at.address;
        lan_send_note(transport, to, bytes, size);
    }
}

static inline void lan_admit(struct transport *transport, uint32_t ticket)
{
    lan_machine_of(transport)->admits = true;
    lan_machine_of(transport)->ticket = ticket;
}

static inline void lan_connect(struct transport *transport, struct endpoint to, uint32_t ticket)
{
    struct lan_machine *guest = lan_machine_of(transport);
    struct lan_machine *host = lan_find(to);
    if (host != NULL && host->admits && host->ticket == ticket) {
        host->admits = false;
        host->peer = guest;
        guest->peer = host;
        lan_carry(guest, host, ARRIVAL_CONNECTED, NULL, 0);
        lan_carry(host, guest, ARRIVAL_CONNECTED, NULL, 0);
    }
}

static inline void lan_send_message(struct transport *transport, const uint8_t *bytes, size_t size)
{
    struct lan_machine *machine = lan_machine_of(transport);
    lan_carry(machine, machine->peer, ARRIVAL_MESSAGE, bytes, size);
}

static inline void lan_send_packet(struct transport *transport, const uint8_t *bytes, size_t size)
{
    struct lan_machine *machine = lan_machine_of(transport);
    lan_carry(machine, machine->peer, ARRIVAL_PACKET, bytes, size);
}

/* Each is on as many networks as a host's screen shows. Only the first has others on it. */
static inline void lan_find_subnets(struct transport *transport, struct subnets *subnets)
{
    const uint32_t next_subnet = ~LAN_MASK + 1;
    uint32_t own = lan_machine_of(transport)->at.address;
    *subnets = (struct subnets){{{own, LAN_MASK, true}, {own + next_subnet, LAN_MASK}}, .count = 2};
}

static inline uint32_t lan_random(struct transport *transport)
{
    (void)transport;
    return rng_next(&lan.rng);
}

static inline void lan_reset(void)
{
    static const struct transport_ops ops = {
        .open = lan_open,
        .close = lan_close,
        .next = lan_next,
        .look_up = lan_look_up,
        .send_note = lan_send_note,
        .broadcast = lan_broadcast,
        .admit = lan_admit,
        .connect = lan_connect,
        .send_message = lan_send_message,
        .send_packet = lan_send_packet,
        .find_subnets = lan_find_subnets,
        .random = lan_random,
    };
    memset(&lan, 0, sizeof lan);
    lan.rng = rng_seeded(1);
    for (int i = 0; i < LAN_MACHINES; i++) {
        lan.machine[i].transport.ops = &ops;
        lan.machine[i].at.address = LAN_FIRST_ADDRESS + (uint32_t)i;
    }
}

static inline void lan_plug_in(struct session *session, int machine)
{
    session_init(session, &lan.machine[machine].transport, 0);
}

static inline void lan_serve(struct session *session, microseconds now)
{
    session->source.ops->read(&session->source, NULL, 0, now, NULL);
}

/* `code` may be NO_CODE. */
static inline void lan_join(struct session *guest, int machine, int code)
{
    struct destination host;
    bool is_valid = destination_parse(
        endpoint_label((struct endpoint){lan.machine[machine].at.address}).text, &host);
    assert(is_valid);
    host.port = DEFAULT_PORT;
    session_join(guest, &host, code);
}

#endif
