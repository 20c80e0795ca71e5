/* What the files of a session share. */
#ifndef TTYCADE_NET_SESSION_PARTS_H
#define TTYCADE_NET_SESSION_PARTS_H

#include "net/session.h"

#define PATIENCE ((microseconds)REMOTE_PATIENCE_MS * MICROSECONDS_PER_MS)

/* False if it has failed. */
bool session_open(struct session *session, enum session_stage stage, int port);
/* Closes it, once its trouble has been written. */
void session_give_up(struct session *session, const char *brief);
/* 0 or an errno. */
int session_send_note(struct session *session, struct endpoint to, struct net_note note);

/* Each stage takes its own arrivals. Its chores return how long it is until the next. */
void meeting_take_offer(struct session *session, const struct net_note *note, struct endpoint from);
microseconds meeting_search(struct session *session);
void meeting_answer(struct session *session, const struct net_note *note, struct endpoint from);

void joining_take_address(struct session *session, const struct net_arrival *arrival);
void joining_take_verdict(struct session *session, const struct net_note *note,
                          struct endpoint from);
microseconds joining_knock(struct session *session);

extern const struct remote_ops together_ops;
void together_take(struct session *session, const struct net_arrival *arrival);
void together_check(struct session *session);

#endif
