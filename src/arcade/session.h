/* One running game: the one being played, or a demonstration by bots. */
#ifndef TTYCADE_ARCADE_SESSION_H
#define TTYCADE_ARCADE_SESSION_H

#include "core/game.h"

struct session {
    const struct game *game; /* NULL until the first is started */
    struct game_setup setup;
    struct game_report report;
    int ticks;
    void *state; /* large enough for any game, so that nothing is allocated later */
};

bool session_init(struct session *session);
void session_free(struct session *session);
void session_start(struct session *session, const struct game *game, struct game_setup setup);
/* `input` is the people's. Bots fill in the rest. */
void session_step(struct session *session, struct game_input input, struct cues *cues);

#endif
