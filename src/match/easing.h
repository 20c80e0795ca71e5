/* A replay may move things at a stroke. This draws them where they were, and lets them glide to
 * where they are. The match itself is never touched. */
#ifndef TTYCADE_MATCH_EASING_H
#define TTYCADE_MATCH_EASING_H

#include "match/match.h"

/* All zeros draws the truth. */
struct easing {
    fix offset[MAX_MOVERS];
};

/* match_replay, with a note of what it moved. */
void easing_replay(struct easing *easing, struct match *match, struct cues *cues);
void easing_tick(struct easing *easing);
/* The match's present, as it is to be drawn. */
void easing_apply(const struct easing *easing, const struct match *match, struct snapshot *shown);

#endif
