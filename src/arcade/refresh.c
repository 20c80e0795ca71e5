#include "arcade/refresh.h"

#include <stdlib.h>

#define FEWEST_BLANKS 8
#define MOST_BLANKS 512
/* A blank that is this far from where it was expected is another display's, or another mode's. */
#define SURPRISE 1500

void refresh_note_flip(struct refresh *refresh, microseconds time, unsigned count)
{
    microseconds span = time - refresh->blank;
    int64_t blanks = count - refresh->count;
    bool follows = refresh->count != 0 && count != 0 && blanks > 0 && blanks < MOST_BLANKS;
    microseconds period = refresh_period(refresh);
    if (!follows || (period > 0 && llabs(span - blanks * period) > SURPRISE)) {
        *refresh = (struct refresh){.blank = time, .count = count};
        return;
    }
    *refresh = (struct refresh){time, count, refresh->span + span, refresh->blanks + blanks};
    if (refresh->blanks > MOST_BLANKS) {
        refresh->span = refresh->span * (MOST_BLANKS / 2) / refresh->blanks;
        refresh->blanks = MOST_BLANKS / 2;
    }
}

microseconds refresh_period(const struct refresh *refresh)
{
    return refresh->blanks >= FEWEST_BLANKS ? refresh->span / refresh->blanks : 0;
}
