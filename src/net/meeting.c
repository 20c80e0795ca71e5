/* A session among strangers: searching for hosts, and being one that has no guest yet. */
#include "net/session_parts.h"

#define SEARCH_GAP ((microseconds)MICROSECONDS_PER_SECOND)
/* Wi-Fi loses many broadcasts. */
#define NEARBY_PATIENCE (4 * SEARCH_GAP)

void session_search(struct session *session, int port)
{
    if (session_open(session, SESSION_SEARCHING, ANY_PORT)) {
        session->port = port;
    }
}

static void forget_silent_hosts(struct session *session)
{
    int kept = 0;
    for (int i = 0; i < session->nearby_count; i++) {
        if (session->now < session->nearby[i].heard_at + NEARBY_PATIENCE) {
            session->nearby[kept++] = session->nearby[i];
        }
    }
    session->nearby_count = kept;
}

microseconds meeting_search(struct session *session)
{
    struct transport *transport = session->transport;
    uint8_t bytes[MESSAGE_LIMIT];
    size_t size =
        note_write((struct net_note){.kind = NOTE_SEARCH, .nonce = session->nonce}, bytes);
    forget_silent_hosts(session);
    transport->ops->find_subnets(transport, &session->subnets);
    for (int i = 0; i < session->subnets.count; i++) {
        const struct subnet *subnet = &session->subnets.subnet[i];
        struct endpoint everyone = {subnet->own_address | ~subnet->mask, session->port};
        if (subnet->can_broadcast) {
            transport->ops->broadcast(transport, everyone, bytes, size);
        }
    }
    return SEARCH_GAP;
}

void meeting_take_offer(struct session *session, const struct net_note *note, struct endpoint from)
{
    if (note->kind != NOTE_OFFER || note->nonce != session->nonce || from.port != session->port ||
        !subnets_include(&session->subnets, from.address)) {
        return;
    }
    int place = 0;
    while (place < session->nearby_count && !endpoints_are_equal(session->nearby[place].at, from)) {
        place++;
    }
    if (place < MAX_NEARBY) {
        session->nearby[place] = (struct nearby_host){from, *note, session->now};
        session->nearby_count = int_max(session->nearby_count, place + 1);
    }
}

void session_host(struct session *session, int port, int code, bool answers_searches)
{
    struct transport *transport = session->transport;
    if (!session_open(session, SESSION_HOSTING, port)) {
        return;
    }
    session->is_host = true;
    session->port = port;
    session->answers_searches = answers_searches;
    session->door.code =
        code != NO_CODE ? code : (int)(transport->ops->random(transport) % CODE_COUNT);
    session->door.ticket = transport->ops->random(transport);
    transport->ops->admit(transport, session->door.ticket);
    transport->ops->find_subnets(transport, &session->subnets);
}

void meeting_answer(struct session *session, const struct net_note *note, struct endpoint from)
{
    struct door *door = &session->door;
    if (note->kind == NOTE_KNOCK) {
        session_send_note(session, from, door_answer(door, note, from, session->now));
    } else if (note->kind == NOTE_SEARCH && session->answers_searches &&
               subnets_include(&session->subnets, from.address) &&
               door_may_offer(door, from.address, session->now)) {
        struct net_note offer = {.kind = NOTE_OFFER,
                                 .nonce = note->nonce,
                                 .game = session->proposal.game,
                                 .variant = session->proposal.setup.variant};
        session_send_note(session, from, offer);
    }
}
