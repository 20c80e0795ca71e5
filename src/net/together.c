/* A session that is connected: choosing, playing and parting. Each packet and wish carries the
 * number of its match, so that one that is late cannot reach the next. */
#include <assert.h>
#include <string.h>

#include "net/session_parts.h"

/* A goodbye does not say whose doing it was: the other side also sends one when we go silent. */
static void lose(struct session *session)
{
    fail(&session->trouble,
         "the connection has ended: one side left, or was silent for %d seconds; if nobody left, "
         "check the network, then %s again",
         (int)(PATIENCE / MICROSECONDS_PER_SECOND), session->is_host ? "host" : "join");
    session_give_up(session, REMOTE_ENDED);
}

static bool has_been_silent(const struct session *session, microseconds time)
{
    return session->now >= session->transport->heard_at + time;
}

void together_check(struct session *session)
{
    if (has_been_silent(session, PATIENCE)) {
        lose(session);
    }
}

static void begin_match(struct session *session, struct proposal proposal)
{
    struct remote *remote = &session->remote;
    session->stage = SESSION_PLAYING;
    session->proposal = proposal;
    session->matches++;
    session->packets.count = 0;
    remote->own_seat = session->is_host ? proposal.host_seat : other_seat(proposal.host_seat);
    remote->own_wish = WISH_NONE;
    remote->their_wish = WISH_NONE;
}

static bool is_playing(const struct session *session, uint8_t match_number)
{
    return session->stage == SESSION_PLAYING && match_number == (uint8_t)session->matches;
}

static void take_message(struct session *session, const struct message *message)
{
    if (message->kind == MESSAGE_WISH && is_playing(session, message->match_number)) {
        session->remote.their_wish = message->wish;
        session->stage = message->wish == WISH_OTHER_GAME ? SESSION_CHOOSING : SESSION_PLAYING;
    } else if (message->kind == MESSAGE_CHOICE && !session->is_host) {
        session->proposal = message->proposal;
    } else if (message->kind == MESSAGE_START && !session->is_host) {
        begin_match(session, message->proposal);
    }
}

static void drop_oldest(struct packet_queue *queue)
{
    queue->first = (queue->first + 1) % KEPT_PACKETS;
    queue->count--;
}

static void keep_packet(struct packet_queue *queue, const uint8_t *bytes, size_t size)
{
    if (queue->count == KEPT_PACKETS) {
        drop_oldest(queue);
    }
    struct kept_packet *kept = &queue->packet[(queue->first + queue->count++) % KEPT_PACKETS];
    assert(size <= sizeof kept->bytes);
    memcpy(kept->bytes, bytes, size);
    kept->size = size;
}

void together_take(struct session *session, const struct net_arrival *arrival)
{
    struct message message;
    if (arrival->kind == ARRIVAL_PACKET) {
        if (arrival->size > 1 && is_playing(session, arrival->bytes[0])) {
            keep_packet(&session->packets, arrival->bytes + 1, arrival->size - 1);
        }
    } else if (arrival->kind == ARRIVAL_ENDED) {
        lose(session);
    } else if (message_read(arrival->bytes, arrival->size, &message)) {
        take_message(session, &message);
    } else {
        fail(&session->trouble, "the other machine sent something that this one does not know; "
                                "install the same version on both");
        session_give_up(session, REMOTE_ENDED);
    }
}

/* Returns it as the other side will read it. */
static struct message tell(struct session *session, struct message message)
{
    uint8_t bytes[MESSAGE_LIMIT];
    message.match_number = (uint8_t)session->matches;
    size_t size = message_write(message, bytes);
    session->transport->ops->send_message(session->transport, bytes, size);
    message_read(bytes, size, &message);
    return message;
}

void session_propose(struct session *session, struct proposal proposal)
{
    session->proposal = proposal;
    if (session->stage == SESSION_CHOOSING) {
        tell(session, (struct message){.kind = MESSAGE_CHOICE, .proposal = proposal});
    }
}

void session_start(struct session *session, struct proposal proposal)
{
    assert(session->is_host && session->stage >= SESSION_CHOOSING);
    struct message start = {.kind = MESSAGE_START, .proposal = proposal};
    begin_match(session, tell(session, start).proposal);
}

static void send_packet(struct remote *remote, const uint8_t *bytes, size_t size)
{
    struct session *session = (struct session *)remote;
    uint8_t numbered[TRANSPORT_LIMIT] = {(uint8_t)session->matches};
    assert(size >= 1 && size <= REMOTE_PACKET_LIMIT);
    if (session->stage == SESSION_PLAYING) {
        memcpy(numbered + 1, bytes, size);
        session->transport->ops->send_packet(session->transport, numbered, 1 + size);
    }
}

static size_t receive_packet(struct remote *remote, uint8_t bytes[REMOTE_PACKET_LIMIT])
{
    struct packet_queue *queue = &((struct session *)remote)->packets;
    if (queue->count == 0) {
        return 0;
    }
    const struct kept_packet *oldest = &queue->packet[queue->first];
    memcpy(bytes, oldest->bytes, oldest->size);
    drop_oldest(queue);
    return oldest->size;
}

static void make_wish(struct remote *remote, enum remote_wish wish)
{
    struct session *session = (struct session *)remote;
    if (session->stage != SESSION_PLAYING) {
        return;
    }
    remote->own_wish = wish;
    if (wish != WISH_LEAVE) {
        tell(session, (struct message){.kind = MESSAGE_WISH, .wish = wish});
        session->stage = wish == WISH_OTHER_GAME ? SESSION_CHOOSING : SESSION_PLAYING;
    } else if (has_been_silent(session, PATIENCE / 2)) {
        lose(session); /* the match ran out of patience just before we did */
    } else {
        session_close(session);
    }
}

const struct remote_ops together_ops = {
    .send = send_packet,
    .receive = receive_packet,
    .wish = make_wish,
};
