/* The lines in which a session's state is told. */
#ifndef TTYCADE_ARCADE_NETWORK_LOBBY_TEXT_H
#define TTYCADE_ARCADE_NETWORK_LOBBY_TEXT_H

#include "arcade/ui/layout.h"
#include "net/session.h"

/* Where a host can be found, its code, and who is at the door. */
void lobby_text_hosting(const struct session *session, struct layout *layout);
/* What the host has picked, for its guest. */
void lobby_text_proposal(const struct session *session, struct layout *layout);
/* The cause, and under it the cure. */
void lobby_text_trouble(const struct session *session, struct layout *layout);

#endif
