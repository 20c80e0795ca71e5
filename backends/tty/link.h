/* How far the terminal is behind. The kernel cannot say: a pty, sshd and the network will queue
 * seconds of frames without complaint. So some frames end by asking for a status report, and that
 * receipt shows when the frame arrived. From the receipts comes a forecast of when the link will
 * next be idle, and no frame is started before then. It touches no device or clock. */
#ifndef TTYCADE_TTY_LINK_H
#define TTYCADE_TTY_LINK_H

#include <stddef.h>

#include "core/event.h"

/* A receipt this late means that nobody is seeing the game. */
#define LINK_STALL (1500 * MICROSECONDS_PER_MS)
/* A key may wait for one frame and show in the next, and two of these can be felt. */
#define LATE_FRAME (60 * MICROSECONDS_PER_MS)
#define LINK_MOST_AWAITED 16

struct awaited_frame {
    microseconds sent, due;
    int64_t bytes, bytes_so_far;
};

/* Zeroed, it is ready. The first frame should be tiny, to measure the round trip. */
struct link {
    bool answers; /* the terminal has sent a receipt; one that never does is never waited for */
    microseconds round_trip; /* the shortest seen */
    int64_t bytes_sent;
    microseconds idle_at;
    microseconds last_asked, last_receipt;
    struct awaited_frame awaited[LINK_MOST_AWAITED]; /* oldest first */
    int awaited_count;

    /* Fading sums, whose ratio is the speed. */
    int64_t recent_bytes;
    microseconds recent_time;
    microseconds last_took;
    int late_frames; /* in a row */
};

/* Records a frame. True if it must end by asking for a receipt. */
bool link_send(struct link *link, size_t bytes, microseconds now);
void link_take_receipt(struct link *link, microseconds now);
/* Stops waiting for receipts that may have been lost. */
void link_forget(struct link *link);

/* From when the next frame may go; NEVER while that depends on a receipt. */
microseconds link_ready_at(const struct link *link, microseconds now);
/* When it will count as stalled if no receipt comes, or NEVER. */
microseconds link_stalls_at(const struct link *link);
int64_t link_bytes_per_second(const struct link *link);

#endif
