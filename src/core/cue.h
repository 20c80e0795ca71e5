/* Sounds that a tick asks for, by the names they have under data/sound/. */
#ifndef TTYCADE_CORE_CUE_H
#define TTYCADE_CORE_CUE_H

#include "core/geometry.h"

#define MAX_CUES 8
#define FULL_STRENGTH 100
#define FULL_PAN 100

struct cue {
    const char *name; /* a string literal: it outlives the tick */
    int strength;     /* loudness, up to FULL_STRENGTH */
    /* From the middle of the picture, up to FULL_PAN each way. Only x is heard. */
    struct point from;
};

struct cues {
    struct cue cue[MAX_CUES];
    int count;
};

/* Cues past the limit are dropped: nobody can hear nine sounds start at once. */
static inline void cues_add_from(struct cues *cues, const char *name, int strength,
                                 struct point from)
{
    if (cues->count < MAX_CUES) {
        cues->cue[cues->count++] = (struct cue){name, strength, from};
    }
}

static inline void cues_add(struct cues *cues, const char *name, int strength)
{
    cues_add_from(cues, name, strength, (struct point){0, 0});
}

/* For a world that stands on end, as `turns_upright` in core/game.h describes. */
static inline void cues_turn_upright(struct cues *cues, int viewer)
{
    for (struct cue *cue = cues->cue; cue < cues->cue + cues->count; cue++) {
        struct point from = cue->from;
        cue->from = viewer == 0 ? (struct point){from.y, -from.x} : (struct point){-from.y, from.x};
    }
}

#endif
