/* What a network match says about its link, on screen and in the trace. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_LINK_H
#define TTYCADE_ARCADE_SCENES_PLAY_LINK_H

#include "arcade/controls/hints.h"
#include "net/rollback.h"

/* All zeros is a start. It is measured now and then, so that it can be read. */
struct link_gauge {
    int ticks;
    int round_trip_ms, loss_percent;
    int sent, heard;           /* of their packets, since it was last measured */
    int serial, packets_heard; /* a tick ago */
};

void play_link_measure(struct link_gauge *gauge, const struct rollback *rollback);
/* The bottom line: a warning if there is one, and else the gauge and the hints. */
void play_link_draw(const struct link_gauge *gauge, const struct rollback *rollback,
                    const struct hints *hints, struct surface *surface);
/* The countdown, and what is under it. */
struct rect play_link_countdown_box(const struct viewport *view);
/* Under the countdown: whose seat is whose. */
void play_link_draw_seat(const struct rollback *rollback, struct surface *surface);
/* For a panel: what the other side is doing about `wish`, which is "a rematch". It may be empty. */
struct label play_link_news(const struct rollback *rollback, const char *wish);
void play_link_trace(const struct rollback *rollback, struct tracer *tracer);

#endif
