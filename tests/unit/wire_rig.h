/* Two `struct remote`s joined in memory, by a link that is as bad as a test asks. It is seeded. */
#ifndef TTYCADE_TESTS_WIRE_RIG_H
#define TTYCADE_TESTS_WIRE_RIG_H

#include <assert.h>
#include <string.h>

#include "core/rng.h"
#include "net/packet.h"

#define MOST_IN_FLIGHT 128
#define WIRE_MS 1000 /* its clock counts microseconds */

struct conditions {
    int round_trip_ms;
    int jitter_ms; /* each way. Over a tick's worth, packets overtake each other */
    int loss_percent, duplicate_percent;
};

struct flight {
    int64_t arrival;
    size_t size;
    uint8_t bytes[REMOTE_PACKET_LIMIT];
};

struct wire_end {
    struct remote remote;
    struct flight inbox[MOST_IN_FLIGHT];
    int in_flight;
    bool is_cut;                     /* nothing that it sends arrives */
    void (*tamper)(struct packet *); /* with what it sends, or NULL */
    int packets_sent, bytes_sent;
};

static struct {
    struct conditions conditions;
    struct rng rng;
    int64_t now;
    struct wire_end end[MAX_PLAYERS]; /* by seat */
} wire;

static inline void wire_deliver(struct wire_end *to, const uint8_t *bytes, size_t size)
{
    if (to->in_flight == MOST_IN_FLIGHT) {
        memmove(to->inbox, to->inbox + 1, (size_t)--to->in_flight * sizeof *to->inbox);
    }
    int jitter = wire.conditions.jitter_ms * WIRE_MS;
    int delay = wire.conditions.round_trip_ms * WIRE_MS / 2;
    struct flight *flight = &to->inbox[to->in_flight++];
    flight->arrival = wire.now + delay + rng_between(&wire.rng, -jitter / 2, jitter / 2);
    flight->size = size;
    memcpy(flight->bytes, bytes, size);
}

static inline void wire_send(struct remote *remote, const uint8_t *bytes, size_t size)
{
    struct wire_end *from = (struct wire_end *)remote;
    struct wire_end *to = &wire.end[other_seat(remote->own_seat)];
    uint8_t changed[REMOTE_PACKET_LIMIT];
    struct packet packet;
    assert(size > 0 && size <= REMOTE_PACKET_LIMIT);
    from->packets_sent++;
    from->bytes_sent += (int)size;
    if (from->tamper != NULL && packet_read(&packet, bytes, size)) {
        from->tamper(&packet);
        size = packet_write(&packet, changed);
        bytes = changed;
    }
    if (from->is_cut || remote->has_left || rng_chance(&wire.rng, wire.conditions.loss_percent)) {
        return;
    }
    wire_deliver(to, bytes, size);
    if (rng_chance(&wire.rng, wire.conditions.duplicate_percent)) {
        wire_deliver(to, bytes, size);
    }
}

static inline size_t wire_receive(struct remote *remote, uint8_t bytes[REMOTE_PACKET_LIMIT])
{
    struct wire_end *end = (struct wire_end *)remote;
    struct flight *first = end->inbox;
    for (int i = 1; i < end->in_flight; i++) {
        first = end->inbox[i].arrival < first->arrival ? &end->inbox[i] : first;
    }
    if (end->in_flight == 0 || first->arrival > wire.now) {
        return 0;
    }
    size_t size = first->size;
    memcpy(bytes, first->bytes, size);
    memmove(first, first + 1, (size_t)(end->inbox + --end->in_flight - first) * sizeof *first);
    return size;
}

static inline void wire_wish(struct remote *remote, enum remote_wish wish)
{
    struct remote *other = &wire.end[other_seat(remote->own_seat)].remote;
    remote->own_wish = wish;
    remote->has_left |= wish == WISH_LEAVE;
    if (!((struct wire_end *)remote)->is_cut) {
        other->their_wish = wish;
        other->has_left |= wish == WISH_LEAVE;
    }
}

static inline void wire_change(struct conditions conditions)
{
    wire.conditions = conditions;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        wire.end[seat].remote.round_trip_ms = conditions.round_trip_ms;
    }
}

static inline void wire_connect(struct conditions conditions, uint32_t seed)
{
    static const struct remote_ops ops = {wire_send, wire_receive, wire_wish};
    memset(&wire, 0, sizeof wire);
    wire.rng = rng_seeded(seed);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        wire.end[seat].remote = (struct remote){.ops = &ops, .own_seat = seat};
    }
    wire_change(conditions);
}

#endif
