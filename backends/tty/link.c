#include "backends/tty/link.h"

#include <assert.h>
#include <string.h>

/* Each receipt wakes the process, so a link that keeps up is asked only now and then. */
#define ASKING_INTERVAL (200 * MICROSECONDS_PER_MS)
#define SLOW_FRAME (4 * MICROSECONDS_PER_MS)
#define LARGE_FRAME 4096

/* A frame may follow this closely on the last, so that the link never rests. */
#define OVERLAP (5 * MICROSECONDS_PER_MS)
/* With a receipt this overdue the forecast is wrong, and nothing more is sent on its word. */
#define OVERDUE (25 * MICROSECONDS_PER_MS)
#define FADE 4

static microseconds later_of(microseconds a, microseconds b)
{
    return a > b ? a : b;
}

static microseconds time_to_carry(const struct link *link, int64_t bytes)
{
    microseconds time =
        link->recent_bytes == 0 ? 0 : bytes * link->recent_time / link->recent_bytes;
    return time < LINK_STALL ? time : LINK_STALL;
}

bool link_send(struct link *link, size_t bytes, microseconds now)
{
    microseconds duration = time_to_carry(link, (int64_t)bytes);
    link->bytes_sent += (int64_t)bytes;
    link->idle_at = later_of(link->idle_at, now) + duration;

    bool worth_asking = !link->answers || link->recent_bytes == 0 || duration >= SLOW_FRAME ||
                        bytes >= LARGE_FRAME || now >= link->last_asked + ASKING_INTERVAL;
    if (!worth_asking || link->awaited_count == LINK_MOST_AWAITED) {
        return false;
    }
    link->awaited[link->awaited_count++] = (struct awaited_frame){
        .sent = now,
        .due = link->idle_at,
        .bytes = (int64_t)bytes,
        .bytes_so_far = link->bytes_sent,
    };
    link->last_asked = now;
    return true;
}

static void measure(struct link *link, struct awaited_frame frame, microseconds now)
{
    microseconds took = now - later_of(frame.sent + link->round_trip, link->last_receipt);
    if (took < LINK_STALL) { /* a stall says nothing about the speed */
        link->recent_bytes += frame.bytes - link->recent_bytes / FADE;
        link->recent_time += took - link->recent_time / FADE;
    }
    link->last_took = took;
    link->late_frames = took >= LATE_FRAME ? link->late_frames + 1 : 0;
}

void link_take_receipt(struct link *link, microseconds now)
{
    if (link->awaited_count == 0) {
        return;
    }
    struct awaited_frame frame = link->awaited[0];
    link->awaited_count--;
    memmove(link->awaited, link->awaited + 1, (size_t)link->awaited_count * sizeof frame);

    if (!link->answers || now - frame.sent < link->round_trip) {
        link->round_trip = now - frame.sent;
    }
    if (link->answers) {
        measure(link, frame, now);
    }
    link->answers = true;
    link->last_receipt = now;

    microseconds arrived = now - link->round_trip;
    link->idle_at = arrived + time_to_carry(link, link->bytes_sent - frame.bytes_so_far);
    for (int i = 0; i < link->awaited_count; i++) {
        struct awaited_frame *next = &link->awaited[i];
        arrived = later_of(arrived, next->sent) + time_to_carry(link, next->bytes);
        next->due = arrived;
    }
    link->idle_at = later_of(link->idle_at, arrived);
}

void link_forget(struct link *link)
{
    link->awaited_count = 0;
    link->idle_at = 0;
}

static microseconds receipt_due(const struct link *link)
{
    assert(link->awaited_count > 0);
    return link->awaited[0].due + link->round_trip;
}

static bool is_waiting(const struct link *link)
{
    return link->answers && link->awaited_count > 0;
}

microseconds link_ready_at(const struct link *link, microseconds now)
{
    if (is_waiting(link) && now > receipt_due(link) + OVERDUE) {
        return NEVER;
    }
    return link->idle_at - OVERLAP;
}

microseconds link_stalls_at(const struct link *link)
{
    return is_waiting(link) ? receipt_due(link) + LINK_STALL : NEVER;
}

int64_t link_bytes_per_second(const struct link *link)
{
    return link->recent_bytes * MICROSECONDS_PER_SECOND / later_of(link->recent_time, 1);
}
