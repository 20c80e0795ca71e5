#include "net/session.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "net/session_parts.h"

/* So that a flood cannot keep the loop from its ticks. */
#define MOST_ARRIVALS_AT_ONCE 256
/* ENet sends again, and pings, only when it is called. */
#define LONGEST_SLEEP ((microseconds)50 * MICROSECONDS_PER_MS)

static bool is_open(const struct session *session)
{
    return session->stage > SESSION_FAILED;
}

static struct session *session_of(struct event_source *source)
{
    return (struct session *)((char *)source - offsetof(struct session, source));
}

/* Once there is a connection, strangers get no answer. */
static void take_note(struct session *session, const struct net_arrival *arrival)
{
    struct net_note note;
    if (!note_read(arrival->bytes, arrival->size, &note) ||
        !address_is_one_machine(arrival->from.address)) {
        return;
    }
    if (session->stage == SESSION_SEARCHING) {
        meeting_take_offer(session, &note, arrival->from);
    } else if (session->stage == SESSION_HOSTING) {
        meeting_answer(session, &note, arrival->from);
    } else if (session->stage == SESSION_KNOCKING) {
        joining_take_verdict(session, &note, arrival->from);
    }
}

static void take(struct session *session, const struct net_arrival *arrival)
{
    if (arrival->kind == ARRIVAL_NOTE) {
        take_note(session, arrival);
    } else if (session->stage == SESSION_LOOKING_UP) {
        joining_take_address(session, arrival);
    } else if (session->stage >= SESSION_CHOOSING) {
        together_take(session, arrival);
    } else if (arrival->kind == ARRIVAL_CONNECTED) {
        session->stage = SESSION_CHOOSING;
    }
}

/* Returns how long it is until the next. */
static microseconds do_chores(struct session *session)
{
    switch (session->stage) {
    case SESSION_SEARCHING:
        return meeting_search(session);
    case SESSION_HOSTING:
        /* A cable may be plugged in while the host waits. */
        session->transport->ops->find_subnets(session->transport, &session->subnets);
        return MICROSECONDS_PER_SECOND;
    case SESSION_KNOCKING:
    case SESSION_CONNECTING:
        return joining_knock(session);
    case SESSION_CHOOSING:
    case SESSION_PLAYING:
        together_check(session);
        return 0;
    default:
        return 0;
    }
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    struct session *session = session_of(source);
    if (!is_open(session)) {
        return 0;
    }
    *deadline = earlier_of(*deadline, session->now + LONGEST_SLEEP);
    return session->transport->ops->watch(session->transport, fds, room);
}

static void serve(struct event_source *source, const struct pollfd *fds, int count,
                  microseconds now, struct event_queue *queue)
{
    struct session *session = session_of(source);
    struct transport *transport = session->transport;
    (void)fds, (void)count, (void)queue;
    session->now = now;
    struct net_arrival arrival;
    for (int taken = 0; taken < MOST_ARRIVALS_AT_ONCE && is_open(session) &&
                        transport->ops->next(transport, now, &arrival);
         taken++) {
        take(session, &arrival);
    }
    if (is_open(session)) {
        session->remote.round_trip_ms = transport->round_trip_ms;
    }
    if (now >= session->chores_due) {
        session->chores_due = now + do_chores(session);
    }
    if (session->look != NULL) {
        session->look(session->watcher);
    }
}

void session_init(struct session *session, struct transport *transport, microseconds now)
{
    static const struct event_source_ops ops = {.watch = watch, .read = serve};
    *session = (struct session){
        .remote.ops = &together_ops, .source.ops = &ops, .transport = transport, .now = now};
}

static void explain_socket(struct failure *trouble, int error, int port)
{
    if (error == EADDRINUSE) {
        fail(trouble, "port %d is in use; close the program that has it, or give another --port",
             port);
    } else if (error == EACCES && port != ANY_PORT) {
        fail(trouble, "port %d is only for root; give a --port above 1023", port);
    } else if (error == EAFNOSUPPORT) {
        fail(trouble, "the network is closed to this program; on a kiosk, the owner opens it with "
                      "scripts/kiosk --network on");
    } else {
        fail(trouble, "cannot open a socket: %s; check this machine's network and firewall",
             strerror(error));
    }
}

bool session_open(struct session *session, enum session_stage stage, int port)
{
    struct transport *transport = session->transport;
    bool is_unpaced = session->is_unpaced;
    assert(transport != NULL);
    session_close(session);
    session_init(session, transport, session->now);
    session->is_unpaced = is_unpaced;
    int error = is_unpaced ? 0 : transport->ops->open(transport, port);
    if (is_unpaced) {
        fail(&session->trouble, "a headless run has no network; give it --host or --join");
    } else if (error != 0) {
        explain_socket(&session->trouble, error, port);
    } else {
        session->stage = stage;
        session->nonce = transport->ops->random(transport);
        return true;
    }
    session_give_up(session, "No network play");
    return false;
}

void session_close(struct session *session)
{
    if (is_open(session)) {
        session->transport->ops->close(session->transport);
    }
    session->stage = SESSION_CLOSED;
    session->remote.has_left = true;
}

void session_give_up(struct session *session, const char *brief)
{
    session_close(session);
    session->stage = SESSION_FAILED;
    session->brief = label_of(brief);
}

int session_send_note(struct session *session, struct endpoint to, struct net_note note)
{
    uint8_t bytes[MESSAGE_LIMIT];
    size_t size = note_write(note, bytes);
    return session->transport->ops->send_note(session->transport, to, bytes, size);
}
