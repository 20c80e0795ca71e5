#include "backends/tty/link.h"

#include <assert.h>

#include "core/geometry.h"

#define MS MICROSECONDS_PER_MS

/* Each receipt wakes the process, so a terminal that answers at once is asked only now and then. */
#define PROMPT (6 * MS)
#define ASKING_INTERVAL (200 * MS)
#define LARGE_FRAME 4096
#define MARKING_INTERVAL (200 * MS)
/* The wait before a reminder, which doubles a few times. */
#define REMINDER_WAIT (60 * MS)
#define REMINDER_DOUBLINGS 4
#define QUESTION_BYTES 4
/* A probe follows any frame that takes this long. It leads the next by enough to travel alone. */
#define WORTH_A_PROBE (12 * MS)
#define PROBE_LEAD (3 * MS)

/* Receipts older than this are forgotten, unless too few would be left. */
#define MEMORY (1500 * MS)
#define RECEIPTS_TO_PACE 3
#define RECEIPTS_TO_MEASURE 8
/* Frames smaller than this slip through a slow link that has rested, and prove nothing. */
#define TINY_FRAME 128
/* A fit is some work, and one more receipt among many changes it little. */
#define FITTING_INTERVAL (80 * MS)
/* The shortest round trip is kept for longer, as a queue can hide it for a while. */
#define ROUND_TRIP_MEMORY (4000 * MS)
/* While the receipts allow it, the time for a byte fades at a rate that would end it in this. */
#define FADE (1000 * MS)
#define LONGEST_FADE (50 * MS)

/* A frame may follow this closely on the last, so that the link never rests. */
#define OVERLAP (5 * MS)
/* One part in this many of a slow link is left spare, so that no queue can last. */
#define HEADROOM 20
#define MOST_JITTER (250 * MS)
/* A receipt this overdue puts the forecast in doubt. Small frames may still go, so that a rise in
 * the delay costs none. */
#define OVERDUE (25 * MS)
#define MOST_ON_TRUST 2048

static struct sent_frame *frame_at(struct link *link, int64_t number)
{
    assert(number >= 0 && number < link->next_frame && number >= link->next_frame - LINK_HISTORY);
    return &link->history[number % LINK_HISTORY];
}

static int64_t oldest_kept(const struct link *link)
{
    return link->next_frame > LINK_HISTORY ? link->next_frame - LINK_HISTORY : 0;
}

/* The number of the frame whose receipt is next, or `next_frame` if none is awaited. */
static int64_t first_awaited(const struct link *link)
{
    int64_t number = link->first_unsettled;
    while (number < link->next_frame && !link->history[number % LINK_HISTORY].request.receipt) {
        number++;
    }
    return number;
}

static microseconds overdue_at(const struct link *link)
{
    int64_t number = first_awaited(link);
    if (!link->answers || number == link->next_frame) {
        return NEVER;
    }
    return link->history[number % LINK_HISTORY].arrives + link->delay + OVERDUE;
}

static bool is_in_doubt(const struct link *link, microseconds now)
{
    microseconds overdue = overdue_at(link);
    return overdue != NEVER && (now > overdue || link->relevant_receipts < RECEIPTS_TO_PACE);
}

/* A wrong forecast must not hold the picture up for longer than a stall would. */
static void forecast(struct link *link, struct sent_frame *frame)
{
    microseconds start = later_of(link->idle_at, frame->timed.sent);
    frame->arrives =
        earlier_of(speed_arrival(link->byte_time, start, frame->timed), start + LINK_STALL);
    link->idle_at = frame->arrives + (frame->arrives - start) / HEADROOM;
}

static void record(struct link *link, size_t bytes, struct link_request request, microseconds now)
{
    struct sent_frame frame = {
        .timed = {.sent = now, .answered = NEVER, .bytes = bytes > 0 ? (int64_t)bytes : 1},
        .request = request,
    };
    for (int64_t number = first_awaited(link); number < link->next_frame; number++) {
        frame.timed.bytes_ahead += frame_at(link, number)->timed.bytes;
    }
    forecast(link, &frame);
    link->history[link->next_frame++ % LINK_HISTORY] = frame;
    link->first_unsettled = later_of(link->first_unsettled, oldest_kept(link));
}

static struct link_request ask(struct link *link, bool marked, microseconds now)
{
    link->last_asked = now;
    if (!marked) {
        return (struct link_request){.receipt = true};
    }
    link->last_marked = now;
    link->last_mark = link->last_mark % LINK_MARKS + 1;
    return (struct link_request){.receipt = true, .mark = link->last_mark};
}

/* Whether frames of this size have lately been arriving at once. */
static bool keeps_up_with(const struct link *link, int64_t bytes)
{
    return link->prompt && link_is_measured(link) && bytes <= 2 * link->largest_timed &&
           speed_time_for(link->byte_time, LARGE_FRAME) < WORTH_A_PROBE;
}

struct link_request link_send(struct link *link, size_t bytes, microseconds now)
{
    bool in_doubt = is_in_doubt(link, now);
    bool keeps_up = !in_doubt && keeps_up_with(link, (int64_t)bytes);
    struct link_request request = {0};
    if (!keeps_up || bytes >= LARGE_FRAME || now >= link->last_asked + ASKING_INTERVAL) {
        bool mark_is_due =
            link->next_frame == 0 || (link->answers && now >= link->last_marked + MARKING_INTERVAL);
        request = ask(link, mark_is_due && !keeps_up, now);
    }
    link->bytes_on_trust = (in_doubt ? link->bytes_on_trust : 0) + (int64_t)bytes;
    link->was_reminded = false;
    link->probe_is_due = speed_time_for(link->byte_time, (int64_t)bytes) >= WORTH_A_PROBE;
    record(link, bytes, request, now);
    return request;
}

/* Frames of much the same size say little about speed, until each is set beside a bare question. */
static struct link_request probe(struct link *link, microseconds now)
{
    struct link_request request = ask(link, false, now);
    record(link, QUESTION_BYTES, request, now);
    link->idle_at = later_of(link->idle_at, now + PROBE_LEAD + OVERLAP);
    link->probe_is_due = false;
    return request;
}

static struct link_request remind(struct link *link, microseconds now)
{
    /* With no mark to settle the count, what is missing after an answered reminder is lost. */
    if (!link->echoes_marks && link->was_reminded && link->reminders == 0) {
        link_forget(link);
        return (struct link_request){0};
    }
    struct link_request request = ask(link, true, now);
    record(link, QUESTION_BYTES, request, now);
    link->reminders = int_min(link->reminders + 1, REMINDER_DOUBLINGS);
    link->was_reminded = true;
    return request;
}

struct link_request link_ask(struct link *link, microseconds now)
{
    return link->probe_is_due ? probe(link, now) : remind(link, now);
}

static struct timed_frame quickest_lately(struct link *link, int64_t latest)
{
    struct timed_frame quickest = frame_at(link, latest)->timed;
    microseconds since = quickest.sent - ROUND_TRIP_MEMORY;
    for (int64_t number = oldest_kept(link); number < latest; number++) {
        struct timed_frame frame = frame_at(link, number)->timed;
        if (frame.answered != NEVER && frame.answered > since &&
            frame.answered - frame.sent < quickest.answered - quickest.sent) {
            quickest = frame;
        }
    }
    return quickest;
}

/* The frames that say what the link is like now, up to the one that has just been answered. */
static void gather_timings(struct link *link, int64_t latest, struct timings *timings)
{
    microseconds since = frame_at(link, latest)->timed.answered - MEMORY;
    int64_t oldest = later_of(link->first_relevant, oldest_kept(link));
    int64_t first = latest;
    timings->answers = 1;
    for (int64_t number = latest - 1; number >= oldest && number > latest - SPEED_MOST_FRAMES;
         number--) {
        microseconds answered = frame_at(link, number)->timed.answered;
        if (answered != NEVER && (answered >= since || timings->answers < RECEIPTS_TO_MEASURE)) {
            first = number;
            timings->answers++;
        }
    }
    timings->count = (int)(latest - first) + 1;
    for (int i = 0; i < timings->count; i++) {
        timings->frames[i] = frame_at(link, first + i)->timed;
    }
    timings->quickest = quickest_lately(link, latest);
}

/* Frames of one size, well spaced, fit any faster wire too. Only trying shows which it is. */
static nanoseconds next_byte_time(const struct link *link, microseconds now)
{
    if (link->largest_timed < TINY_FRAME) {
        return later_of(link->byte_time, link->speed.fastest);
    }
    if (link->speed.fastest > 0) {
        return link->speed.likeliest;
    }
    microseconds elapsed = earlier_of(now - link->last_receipt, LONGEST_FADE);
    return earlier_of(link->byte_time * (FADE - elapsed) / FADE, link->speed.slowest);
}

/* The first only sets the level that the rest are measured from. */
static int64_t largest_timed(const struct timings *timings)
{
    int64_t largest = 0;
    for (int i = 1; i < timings->count; i++) {
        struct timed_frame frame = timings->frames[i];
        if (frame.answered != NEVER && frame.bytes > largest) {
            largest = frame.bytes;
        }
    }
    return largest;
}

static bool is_worth_a_fit(const struct link *link, int64_t largest, microseconds now)
{
    if (link->relevant_receipts <= RECEIPTS_TO_MEASURE || largest > link->largest_timed) {
        return true;
    }
    bool plainly_fast = link->prompt && link->byte_time == 0;
    return !plainly_fast && now >= link->last_fitted + FITTING_INTERVAL;
}

static void measure(struct link *link, int64_t latest, microseconds now)
{
    struct timings timings;
    gather_timings(link, latest, &timings);
    link->relevant_receipts = timings.answers;
    int64_t largest = largest_timed(&timings);
    if (is_worth_a_fit(link, largest, now)) {
        link->speed = speed_fit(&timings);
        link->last_fitted = now;
    }
    link->largest_timed = largest;
    link->byte_time = next_byte_time(link, now);
    struct delays delays = speed_delays(&timings, link->byte_time);
    microseconds with_jitter = delays.longest + (delays.longest - delays.shortest) / 2;
    link->delay = later_of(0, earlier_of(with_jitter, delays.latest + MOST_JITTER));

    struct timed_frame frame = frame_at(link, latest)->timed;
    link->idle_at = frame.sent + speed_time_queued(link->byte_time, frame, timings.quickest);
    for (int64_t number = latest; number < link->next_frame; number++) {
        forecast(link, frame_at(link, number));
    }
}

void link_take_receipt(struct link *link, microseconds now)
{
    int64_t number = first_awaited(link);
    if (number == link->next_frame) {
        return;
    }
    struct timed_frame *frame = &frame_at(link, number)->timed;
    microseconds margin = speed_time_for(link->byte_time, frame->bytes) / 2;
    if (now - margin > overdue_at(link) && link->relevant_receipts >= RECEIPTS_TO_PACE) {
        link->first_relevant = number;
    }
    frame->answered = now;
    link->first_unsettled = number + 1;
    link->answers = true;
    link->prompt = now - frame->sent < PROMPT;
    link->reminders = 0;
    measure(link, number, now);
    link->last_receipt = now;
}

/* Receipts have been taken for the wrong frames, so their times mean nothing. */
static void recount(struct link *link, int64_t first_unsettled)
{
    int64_t number = later_of(link->first_unchecked, oldest_kept(link));
    for (; number < link->next_frame; number++) {
        frame_at(link, number)->timed.answered = NEVER;
    }
    link->first_unsettled = first_unsettled;
    link->first_relevant = earlier_of(link->first_relevant, first_unsettled);
}

void link_take_mark(struct link *link, int mark)
{
    assert(mark > 0);
    link->echoes_marks = true;
    int64_t oldest = later_of(link->first_unchecked, oldest_kept(link));
    for (int64_t number = link->next_frame - 1; number >= oldest; number--) {
        if (frame_at(link, number)->request.mark == mark) {
            if (link->first_unsettled != number + 1) {
                recount(link, number + 1);
            }
            link->first_unchecked = number + 1;
            return;
        }
    }
}

void link_forget(struct link *link)
{
    link->first_unsettled = link->next_frame;
    link->first_unchecked = link->next_frame;
    link->idle_at = 0;
    link->was_reminded = false;
}

microseconds link_ready_at(const struct link *link, microseconds now)
{
    if (link->bytes_on_trust >= MOST_ON_TRUST && is_in_doubt(link, now)) {
        return NEVER;
    }
    return link->idle_at - OVERLAP;
}

microseconds link_asks_at(const struct link *link)
{
    if (link->probe_is_due) {
        return link->idle_at - OVERLAP;
    }
    microseconds overdue = overdue_at(link);
    if (overdue == NEVER) {
        return NEVER;
    }
    return later_of(overdue, link->last_asked) + (REMINDER_WAIT << link->reminders);
}

microseconds link_stalls_at(const struct link *link)
{
    microseconds overdue = overdue_at(link);
    return overdue == NEVER ? NEVER : later_of(overdue, link->last_receipt) + LINK_STALL;
}

bool link_is_measured(const struct link *link)
{
    return link->relevant_receipts >= RECEIPTS_TO_MEASURE;
}
