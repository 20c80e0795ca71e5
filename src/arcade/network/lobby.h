/* The scene under every network match. It shows how the session stands, opens and closes each match
 * as the session says, and hangs up when it is closed. */
#ifndef TTYCADE_ARCADE_NETWORK_LOBBY_H
#define TTYCADE_ARCADE_NETWORK_LOBBY_H

#include "arcade/scenes/play.h"
#include "net/session.h"

struct lobby_plan {
    bool hosts;
    struct destination host; /* to join otherwise */
    int code;                /* or NO_CODE */
    bool exits_on_failure;   /* before the first match, as a command should */
};

void lobby_open(struct ui *ui, struct play_services services, const struct lobby_plan *plan);

#endif
