/* Frame rate and frame time, for --stats. */
#ifndef TTYCADE_ARCADE_STATS_H
#define TTYCADE_ARCADE_STATS_H

#include "core/event.h"
#include "core/label.h"
#include "core/surface.h"

struct stats {
    microseconds since;
    microseconds busy;
    int frames;
    struct label shown;
};

/* `began` and `ended` are on the real clock. */
void stats_add_frame(struct stats *stats, microseconds began, microseconds ended);
void stats_draw(const struct stats *stats, struct surface *surface);

#endif
