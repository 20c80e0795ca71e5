/* How far the terminal is behind. The kernel cannot say: a pty, sshd and the network will queue
 * seconds of frames without complaint. So frames end by asking for a status report, and that
 * receipt shows when the frame arrived. From the last moments' receipts comes a forecast of when
 * the link will next be idle, and no frame is started before then.
 *
 * Receipts are all alike, so one that is lost or doubled would put the rest out of step. Now and
 * then a frame also carries a numbered mark, whose echo sets the count right.
 *
 * It touches no device or clock. */
#ifndef TTYCADE_TTY_LINK_H
#define TTYCADE_TTY_LINK_H

#include <stddef.h>

#include "backends/tty/speed.h"

/* A receipt this late means that nobody is seeing the game. */
#define LINK_STALL (1500 * MICROSECONDS_PER_MS)
#define LINK_HISTORY 256
/* Marks are numbered from 1 to this. */
#define LINK_MARKS 60

/* What a frame must end with. */
struct link_request {
    bool receipt;
    int mark; /* or 0 */
};

struct sent_frame {
    struct timed_frame timed;
    struct link_request request;
    microseconds arrives; /* by the forecast */
};

/* Zeroed, it is ready. Frames are numbered from 0 as they are sent. */
struct link {
    bool answers;      /* a terminal that has never sent a receipt is never waited for */
    bool echoes_marks; /* likewise */

    struct sent_frame history[LINK_HISTORY];
    int64_t next_frame;
    int64_t first_unsettled; /* all before it have arrived */
    int64_t first_unchecked; /* no mark has vouched for the receipts from here on */
    int64_t first_relevant;  /* the link changed here */
    int relevant_receipts;
    int64_t largest_timed; /* of their frames, in bytes */

    struct speed_range speed;
    nanoseconds byte_time; /* within that range: what frames are paced by */
    microseconds delay;    /* the longest that a receipt should take after its frame arrives */
    microseconds idle_at;
    int64_t bytes_on_trust; /* sent while the forecast was in doubt */

    microseconds last_asked, last_marked, last_receipt, last_fitted;
    bool prompt; /* the last receipt came at once */
    bool probe_is_due;
    int last_mark;
    bool was_reminded; /* since the last frame */
    int reminders;     /* since the last receipt */
};

/* Records a frame. */
struct link_request link_send(struct link *link, size_t bytes, microseconds now);
/* Records a question with no frame: a probe of a slow link, or a reminder. */
struct link_request link_ask(struct link *link, microseconds now);
void link_take_receipt(struct link *link, microseconds now);
void link_take_mark(struct link *link, int mark);
/* Stops waiting for what has been sent so far. */
void link_forget(struct link *link);

/* From when the next frame may go; NEVER while that depends on a receipt. */
microseconds link_ready_at(const struct link *link, microseconds now);
/* If no receipt comes: when to call link_ask, and when it counts as stalled. Or NEVER. */
microseconds link_asks_at(const struct link *link);
microseconds link_stalls_at(const struct link *link);
/* Whether there are receipts enough to choose a look by `speed`. */
bool link_is_measured(const struct link *link);

#endif
