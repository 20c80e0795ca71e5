/* A guest's session, until it is connected. */
#include <assert.h>
#include <errno.h>
#include <string.h>

#include "net/session_parts.h"

#define KNOCK_GAP ((microseconds)200 * MICROSECONDS_PER_MS)
#define CANNOT_JOIN "Cannot join"

void session_join(struct session *session, const struct destination *host, int code)
{
    assert(host->port != ANY_PORT);
    if (!session_open(session, SESSION_LOOKING_UP, ANY_PORT)) {
        return;
    }
    session->host.typed = *host;
    session->host.code = code;
    int error = session->transport->ops->look_up(session->transport, host->name);
    if (error != 0) {
        fail(&session->trouble, "cannot look up %.60s: %s; close other programs", host->name,
             strerror(error));
        session_give_up(session, CANNOT_JOIN);
    }
}

void session_try_code(struct session *session, int code)
{
    session->host.code = code;
    session->chores_due = session->now;
}

void joining_take_address(struct session *session, const struct net_arrival *arrival)
{
    const char *name = session->host.typed.name;
    if (arrival->kind == ARRIVAL_NO_NAME_SERVER) {
        fail(&session->trouble,
             "no name server answered about %.60s; check this machine's network, or give the "
             "address on the host's screen",
             name);
    } else if (arrival->kind != ARRIVAL_FOUND) {
        fail(&session->trouble,
             "there is no host called %.60s; check the spelling, or give the address on the "
             "host's screen",
             name);
    } else if (!address_is_one_machine(arrival->from.address)) {
        fail(&session->trouble,
             "%.60s is not the address of one machine; give the one on the host's screen", name);
    } else {
        session->stage = SESSION_KNOCKING;
        session->host.at = (struct endpoint){arrival->from.address, session->host.typed.port};
        session->host.heard_at = session->now;
        return;
    }
    session_give_up(session, CANNOT_JOIN);
}

static void explain_silence(struct session *session)
{
    const struct destination *host = &session->host.typed;
    if (session->host.has_answered) {
        fail(&session->trouble,
             "the host at %.60s has stopped answering, or took another guest; ask its player to "
             "host again",
             host->name);
    } else {
        fail(&session->trouble,
             "no host answers at %.60s; check the address, that it is waiting for a guest, and "
             "that no firewall blocks UDP port %d",
             host->name, host->port);
    }
}

/* A full buffer loses one knock, and there will be others. */
static bool send_knock(struct session *session)
{
    struct net_note knock = {
        .kind = NOTE_KNOCK, .nonce = session->nonce, .code = session->host.code};
    int error = session_send_note(session, session->host.at, knock);
    return error == 0 || error == ENOBUFS ||
           fail(&session->trouble,
                "cannot reach %.60s: %s; check the address, and this machine's network",
                session->host.typed.name, strerror(error));
}

microseconds joining_knock(struct session *session)
{
    if (session->now >= session->host.heard_at + PATIENCE) {
        explain_silence(session);
        session_give_up(session, CANNOT_JOIN);
    } else if (session->stage == SESSION_KNOCKING && !send_knock(session)) {
        session_give_up(session, CANNOT_JOIN);
    }
    return KNOCK_GAP;
}

/* The nonce shows whose it is. A host with several addresses may answer from another. */
void joining_take_verdict(struct session *session, const struct net_note *note,
                          struct endpoint from)
{
    if (note->kind != NOTE_VERDICT || note->nonce != session->nonce) {
        return;
    }
    session->host.has_answered = true;
    session->host.verdict = *note;
    session->host.heard_at = session->now;
    if (!version_has_our_rules(note->version)) {
        fail(&session->trouble,
             "the host has %s, and this is %s; install the same version on both machines",
             version_label(note->version).text, version_label(version_of_program()).text);
        session_give_up(session, CANNOT_JOIN);
    } else if (note->verdict == VERDICT_WRONG_CODE) {
        fail(&session->trouble,
             "that is the wrong code; give the four digits on the host's screen");
        session_give_up(session, CANNOT_JOIN);
    } else if (note->verdict == VERDICT_REFUSED) {
        fail(&session->trouble, "the host's player refused you; ask them for the code");
        session_give_up(session, CANNOT_JOIN);
    } else if (note->verdict == VERDICT_WELCOME) {
        session->stage = SESSION_CONNECTING;
        session->transport->ops->connect(session->transport, from, note->ticket);
    }
}
