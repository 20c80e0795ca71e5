/* What the play scene holds: `play.c` runs it, and `play_view.c` draws it. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_STATE_H
#define TTYCADE_ARCADE_SCENES_PLAY_STATE_H

#include "arcade/controls/controls.h"
#include "arcade/scenes/play.h"
#include "arcade/scenes/play_link.h"

#define COUNT_TICKS MILLISECONDS(500)
#define COUNT_FROM 3

_Static_assert(ROLLBACK_COUNTDOWN == COUNT_FROM * COUNT_TICKS, "both countdowns look the same");

struct play {
    struct scene scene;
    struct play_services services;
    struct match match;
    struct controls controls;
    int countdown; /* ticks until a resumed game moves again */
    award_set new_awards;
    struct label news; /* of the latest */
    int news_ticks;    /* left to show it for */

    struct rollback rollback; /* its `remote` is NULL in a local match */
    struct link_gauge gauge;
};

static inline const struct settings *play_settings(const struct play *play)
{
    return &play->services.preferences->current;
}

static inline bool play_is_networked(const struct play *play)
{
    return play->rollback.remote != NULL;
}

/* To the controls and the hints, someone at another machine is as good as a bot. */
static inline struct seating play_seating_here(const struct play *play)
{
    struct seating seating = play->match.now.seats.seating;
    if (play_is_networked(play)) {
        seating.seat[play->match.remote_seat] = OCCUPANT_BOT;
    }
    return seating;
}

static inline int play_people(const struct play *play)
{
    return seating_people(play_seating_here(play));
}

static inline bool play_is_facing(const struct play *play)
{
    return play_settings(play)->cocktail && play_people(play) > 1;
}

static inline bool play_can_join(const struct play *play)
{
    return !play_is_networked(play) &&
           match_can_join(&play->match, other_seat(play->controls.first_seat));
}

#endif
