#include "arcade/session.h"

#include <stdlib.h>

#include "games/games.h"

bool session_init(struct session *session)
{
    size_t largest = 1;
    for (int i = 0; i < game_count; i++) {
        largest = games[i]->state_size > largest ? games[i]->state_size : largest;
    }
    *session = (struct session){.state = malloc(largest)};
    return session->state != NULL;
}

void session_free(struct session *session)
{
    free(session->state);
    session->state = NULL;
}

static void take_report(struct session *session)
{
    session->report = (struct game_report){0};
    session->game->report(session->state, &session->report);
}

void session_start(struct session *session, const struct game *game, struct game_setup setup)
{
    session->game = game;
    session->setup = setup;
    session->ticks = 0;
    game->start(session->state, &setup);
    take_report(session);
}

void session_step(struct session *session, struct game_input input, struct cues *cues)
{
    session->game->play_bots(session->state, &input);
    session->game->step(session->state, &input, cues);
    session->ticks++;
    take_report(session);
}
