/* Tells a held key's repeats from new presses, where a terminal sends both alike. Only the last key
 * repeats: once after a long delay, and then quickly. */
#ifndef TTYCADE_ARCADE_CONTROLS_REPEATS_H
#define TTYCADE_ARCADE_CONTROLS_REPEATS_H

#include "core/event.h"

/* The second repeat follows the first within this, even over an uneven link. */
#define REPEAT_GAP ((microseconds)200 * MICROSECONDS_PER_MS)

enum stroke {
    STROKE_NEW,
    STROKE_DOUBTFUL, /* a second tap, unless a repeat follows within REPEAT_GAP */
    STROKE_REPEAT,
};

/* The last press of a key. Zeroed, it is ready. */
struct repeats {
    enum stroke stroke;
    int code;
    microseconds time;
};

void repeats_note(struct repeats *repeats, const struct event *press);

#endif
