/* How often a display refreshes, measured from its flips: what a mode claims cannot be trusted. */
#ifndef TTYCADE_ARCADE_REFRESH_H
#define TTYCADE_ARCADE_REFRESH_H

#include "core/event.h"

struct refresh {
    microseconds blank; /* the latest flip's */
    unsigned count;     /* of vertical blanks, by the display, at that flip */
    microseconds span;  /* so long did... */
    int64_t blanks;     /* ...so many of them take */
};

void refresh_note_flip(struct refresh *refresh, microseconds time, unsigned count);
/* 0 until it is known, and always on a display that has no real vertical blank. */
microseconds refresh_period(const struct refresh *refresh);

#endif
