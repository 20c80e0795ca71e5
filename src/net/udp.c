#include "net/udp.h"

#include <assert.h>
#include <enet/enet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "net/lookup.h"
#include "net/round_trip.h"
#include "net/sieve.h"

#define SLOTS 8 /* only one is kept; the others are for guests who get half way */
#define SLOTS_OF_ONE_ADDRESS 2
#define HALF_OPEN_MS 3000
/* ENet repeats a step of the handshake after this, and then twice as late each time. Its own guess
 * of 500 gives only three tries, which a poor link can lose. */
#define GUESSED_ROUND_TRIP_MS 50
/* The session gives up on silence long before this. */
#define UNACKNOWLEDGED_MS (2 * REMOTE_PATIENCE_MS)
#define LONGEST_RETRY_MS 1000
#define WAITING_BYTES 8192

enum {
    CHANNEL_MESSAGES,
    CHANNEL_PACKETS,
    CHANNEL_COUNT,
};

struct udp {
    struct transport transport;
    ENetHost *host;
    ENetPeer *peer; /* once it is connected */
    ENetEvent event;
    microseconds now;
    bool admits;
    uint32_t ticket;
    struct round_trip round_trip;
    int lookup_fd; /* or -1 */
};

/* Linux sends nothing out of the machine from a socket that is bound to the loopback. */
static bool is_loopback_only(void)
{
    return getenv("TTYCADE_LOOPBACK_ONLY") != NULL;
}

static ENetAddress address_of(struct endpoint endpoint)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(endpoint.address), (enet_uint16)endpoint.port};
}

static struct endpoint endpoint_of(ENetAddress address)
{
    return (struct endpoint){ENET_NET_TO_HOST_32(address.host), address.port};
}

static bool is_sender(const ENetPeer *peer)
{
    return peer->state != ENET_PEER_STATE_DISCONNECTED &&
           endpoints_are_equal(endpoint_of(peer->address),
                               endpoint_of(peer->host->receivedAddress));
}

static bool sender_has_slot(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++) {
        if (is_sender(&host->peers[i])) {
            return true;
        }
    }
    return false;
}

static bool is_for_enet(const struct udp *udp, struct datagram datagram)
{
    if (datagram.kind == DATAGRAM_CONNECT) {
        return udp->admits && datagram.ticket == udp->ticket;
    }
    return datagram.kind == DATAGRAM_TRAFFIC && sender_has_slot(udp->host);
}

/* ENet doubles its wait after each try of a ping or a message, and hangs up when one has gone
 * unanswered for long. On a lossy link that takes only five unlucky tries, while play flows. */
static void limit_retry_waits(ENetPeer *peer)
{
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout > LONGEST_RETRY_MS / 2) {
            command->roundTripTimeout = LONGEST_RETRY_MS / 2; /* it is doubled before use */
        }
    }
}

/* ENet pings twice a second. */
static void hear_peer(struct udp *udp, struct datagram datagram)
{
    udp->transport.heard_at = udp->now;
    limit_retry_waits(udp->peer);
    if (datagram.acknowledges) {
        round_trip_add(&udp->round_trip, (uint16_t)(enet_time_get() - datagram.sent_ms), udp->now);
        udp->transport.round_trip_ms = round_trip_ms(&udp->round_trip);
    }
}

/* What is not for ENet comes out of it as an event with no packet. */
static int intercept(ENetHost *host, ENetEvent *event)
{
    struct udp *udp = (struct udp *)((char *)event - offsetof(struct udp, event));
    struct datagram datagram = sieve_sort(host->receivedData, host->receivedDataLength);
    if (!is_for_enet(udp, datagram)) {
        event->type = ENET_EVENT_TYPE_RECEIVE;
        return 1;
    }
    if (udp->peer != NULL) {
        hear_peer(udp, datagram);
    }
    /* ENet forgets these whenever it frees the slot. */
    for (size_t i = 0; i < host->peerCount && udp->admits; i++) {
        enet_peer_timeout(&host->peers[i], 0, HALF_OPEN_MS, HALF_OPEN_MS);
        host->peers[i].roundTripTime = GUESSED_ROUND_TRIP_MS;
    }
    return 0;
}

static int open_socket(struct transport *transport, int port)
{
    struct udp *udp = (struct udp *)transport;
    assert(udp->host == NULL);
    *udp = (struct udp){.transport.ops = transport->ops, .lookup_fd = -1};
    struct endpoint own = {is_loopback_only() ? INADDR_LOOPBACK : INADDR_ANY, port};
    ENetAddress address = address_of(own);
    enet_initialize();
    udp->host = enet_host_create(&address, SLOTS, CHANNEL_COUNT, 0, 0);
    if (udp->host == NULL) {
        return errno;
    }
    udp->host->maximumPacketSize = TRANSPORT_LIMIT;
    udp->host->maximumWaitingData = WAITING_BYTES;
    udp->host->duplicatePeers = SLOTS_OF_ONE_ADDRESS;
    udp->host->intercept = intercept;
    enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_BROADCAST, false);
    return 0;
}

static void end_lookup(struct udp *udp)
{
    if (udp->lookup_fd >= 0) {
        close(udp->lookup_fd);
        udp->lookup_fd = -1;
    }
}

static void close_socket(struct transport *transport)
{
    struct udp *udp = (struct udp *)transport;
    end_lookup(udp);
    if (udp->peer != NULL) {
        enet_peer_disconnect_now(udp->peer, 0);
    }
    enet_host_destroy(udp->host);
    enet_deinitialize();
    udp->host = NULL;
    udp->peer = NULL;
}

static int watch(struct transport *transport, struct pollfd *fds, int room)
{
    const struct udp *udp = (const struct udp *)transport;
    const int wanted[] = {udp->host->socket, udp->lookup_fd};
    int count = int_min(COUNT_OF(wanted), room);
    for (int i = 0; i < count; i++) {
        fds[i] = (struct pollfd){.fd = wanted[i], .events = POLLIN};
    }
    return count;
}

static void keep_only(struct udp *udp, ENetPeer *peer)
{
    for (size_t i = 0; i < udp->host->peerCount; i++) {
        if (&udp->host->peers[i] != peer) {
            enet_peer_reset(&udp->host->peers[i]);
        }
    }
    udp->peer = peer;
    udp->admits = false;
    udp->transport.heard_at = udp->now;
    enet_peer_timeout(peer, 0, UNACKNOWLEDGED_MS, UNACKNOWLEDGED_MS);
    /* Left to itself, ENet drops packets on purpose whenever the round trip grows. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

/* One that is too long arrives empty. */
static void fill(struct net_arrival *arrival, const uint8_t *bytes, size_t size)
{
    arrival->size = size <= sizeof arrival->bytes ? size : 0;
    memcpy(arrival->bytes, bytes, arrival->size);
}

static void take_event(struct udp *udp, const ENetEvent *event, struct net_arrival *arrival)
{
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        arrival->kind = ARRIVAL_CONNECTED;
        keep_only(udp, event->peer);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT && event->peer == udp->peer) {
        arrival->kind = ARRIVAL_ENDED;
        udp->peer = NULL;
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE && event->packet != NULL) {
        arrival->kind = event->channelID == CHANNEL_MESSAGES ? ARRIVAL_MESSAGE : ARRIVAL_PACKET;
        fill(arrival, event->packet->data, event->packet->dataLength);
        enet_packet_destroy(event->packet);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        arrival->from = endpoint_of(udp->host->receivedAddress);
        fill(arrival, udp->host->receivedData, udp->host->receivedDataLength);
    }
}

/* ENet reports an error for a datagram that is too long or cannot be sent. That arrives as an empty
 * note, since there may be more behind it. */
static bool next(struct transport *transport, microseconds now, struct net_arrival *arrival)
{
    struct udp *udp = (struct udp *)transport;
    if (udp->lookup_fd >= 0 && lookup_take(udp->lookup_fd, arrival)) {
        end_lookup(udp);
        return true;
    }
    udp->now = now;
    *arrival = (struct net_arrival){.kind = ARRIVAL_NOTE};
    int result = enet_host_service(udp->host, &udp->event, 0);
    if (result > 0) {
        take_event(udp, &udp->event, arrival);
    }
    return result != 0;
}

static int look_up(struct transport *transport, const char *name)
{
    struct udp *udp = (struct udp *)transport;
    udp->lookup_fd = lookup_start(name, is_loopback_only());
    return udp->lookup_fd < 0 ? errno : 0;
}

static int send_note(struct transport *transport, struct endpoint to, const uint8_t *bytes,
                     size_t size)
{
    const struct udp *udp = (const struct udp *)transport;
    ENetAddress address = address_of(to);
    ENetBuffer buffer = {.data = (void *)bytes, .dataLength = size};
    return enet_socket_send(udp->host->socket, &address, &buffer, 1) < 0 ? errno : 0;
}

static void broadcast(struct transport *transport, struct endpoint to, const uint8_t *bytes,
                      size_t size)
{
    const struct udp *udp = (const struct udp *)transport;
    if (!is_loopback_only()) {
        enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_BROADCAST, true);
        send_note(transport, to, bytes, size);
        enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_BROADCAST, false);
    }
}

static void admit(struct transport *transport, uint32_t ticket)
{
    struct udp *udp = (struct udp *)transport;
    udp->admits = true;
    udp->ticket = ticket;
}

static void connect_to(struct transport *transport, struct endpoint to, uint32_t ticket)
{
    struct udp *udp = (struct udp *)transport;
    ENetAddress address = address_of(to);
    ENetPeer *peer = enet_host_connect(udp->host, &address, CHANNEL_COUNT, ticket);
    assert(peer != NULL); /* a guest's slots are all free */
    peer->roundTripTime = GUESSED_ROUND_TRIP_MS;
    enet_host_flush(udp->host);
}

static void send_on(struct udp *udp, enet_uint8 channel, ENetPacket *packet)
{
    if (packet != NULL && (udp->peer == NULL || enet_peer_send(udp->peer, channel, packet) != 0)) {
        enet_packet_destroy(packet);
    }
    enet_host_flush(udp->host);
}

static void send_message(struct transport *transport, const uint8_t *bytes, size_t size)
{
    send_on((struct udp *)transport, CHANNEL_MESSAGES,
            enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE));
}

static void send_packet(struct transport *transport, const uint8_t *bytes, size_t size)
{
    send_on((struct udp *)transport, CHANNEL_PACKETS,
            enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNSEQUENCED));
}

static uint32_t number_of(const struct sockaddr *address)
{
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

static void find_subnets(struct transport *transport, struct subnets *subnets)
{
    struct ifaddrs *all = NULL;
    (void)transport;
    subnets->count = 0;
    if (getifaddrs(&all) != 0) {
        return;
    }
    for (const struct ifaddrs *at = all; at != NULL; at = at->ifa_next) {
        bool is_ipv4 = at->ifa_addr != NULL && at->ifa_addr->sa_family == AF_INET;
        if (is_ipv4 && (at->ifa_flags & IFF_RUNNING) != 0 && subnets->count < MAX_SUBNETS) {
            subnets->subnet[subnets->count++] =
                (struct subnet){.own_address = number_of(at->ifa_addr),
                                .mask = number_of(at->ifa_netmask),
                                .can_broadcast = (at->ifa_flags & IFF_BROADCAST) != 0};
        }
    }
    freeifaddrs(all);
}

static uint32_t random_number(struct transport *transport)
{
    uint32_t number = 0;
    (void)transport;
    if (getentropy(&number, sizeof number) != 0) {
        abort(); /* Linux has had it since 2014, and a code must never be a fixed one */
    }
    return number;
}

struct transport *udp_transport(void)
{
    static const struct transport_ops ops = {
        .open = open_socket,
        .close = close_socket,
        .watch = watch,
        .next = next,
        .look_up = look_up,
        .send_note = send_note,
        .broadcast = broadcast,
        .admit = admit,
        .connect = connect_to,
        .send_message = send_message,
        .send_packet = send_packet,
        .find_subnets = find_subnets,
        .random = random_number,
    };
    static struct udp udp = {.transport.ops = &ops};
    return &udp.transport;
}
