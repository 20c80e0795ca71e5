/* Sounds that a tick asks for, by the names they have under data/sound/. */
#ifndef TTYCADE_CORE_CUE_H
#define TTYCADE_CORE_CUE_H

#define MAX_CUES 8
#define FULL_STRENGTH 100

struct cue {
    const char *name; /* a string literal: it outlives the tick */
    int strength;     /* loudness, up to FULL_STRENGTH */
};

struct cues {
    struct cue cue[MAX_CUES];
    int count;
};

/* Cues past the limit are dropped: nobody can hear nine sounds start at once. */
static inline void cues_add(struct cues *cues, const char *name, int strength)
{
    if (cues->count < MAX_CUES) {
        cues->cue[cues->count++] = (struct cue){name, strength};
    }
}

#endif
