#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "backends/raster/cell_canvas.h"
#include "backends/tty/connection.h"
#include "backends/tty/questions.h"
#include "backends/tty/resize.h"
#include "system/clock.h"
#include "system/notices.h"

#define READ_SIZE 512
/* Room in the queue for the events that do not come from bytes. */
#define SPARE_EVENTS 8

enum {
    WATCH_INPUT,
    WATCH_RESIZE,
    WATCH_OUTPUT,
    WATCH_COUNT,
};

static microseconds stalls_at(const struct connection *connection)
{
    microseconds tty = connection->spool.blocked ? connection->last_output + LINK_STALL : NEVER;
    return connection->stalled ? NEVER : earlier_of(tty, link_stalls_at(&connection->link));
}

static microseconds asks_at(const struct connection *connection)
{
    return connection->spool.blocked ? NEVER : link_asks_at(&connection->link);
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    struct connection *connection = CONNECTION_OF(source, source);
    if (connection->refitted || connection->must_refit || connection->gone) {
        *deadline = 0;
    }
    if (connection->owes_frame) {
        *deadline = earlier_of(*deadline, connection_ready_at(connection, clock_now()));
    }
    connection->decoder.answer_is_due = link_stalls_at(&connection->link) != NEVER;
    *deadline = earlier_of(*deadline, decoder_deadline(&connection->decoder));
    *deadline = earlier_of(*deadline, stalls_at(connection));
    *deadline = earlier_of(*deadline, asks_at(connection));
    if (room < WATCH_COUNT) {
        return 0;
    }
    int output = connection->spool.blocked ? connection->spool.tty : -1;
    fds[WATCH_INPUT] = (struct pollfd){STDIN_FILENO, POLLIN, 0};
    fds[WATCH_RESIZE] = (struct pollfd){resize_descriptor(), POLLIN, 0};
    fds[WATCH_OUTPUT] = (struct pollfd){output, POLLOUT, 0};
    return WATCH_COUNT;
}

static void announce(struct event_queue *queue, enum event_kind kind, microseconds now)
{
    event_queue_push(queue, (struct event){.kind = kind, .time = now});
}

/* Keys get through and reminders do not, so the terminal may have stopped answering for good. */
static void doubt_answers(struct connection *connection, microseconds now)
{
    if (now - LINK_STALL >= link_stalls_at(&connection->link)) {
        link_forget(&connection->link);
        connection->link.answers = false;
        connection->answer_by = now + LINK_STALL;
        connection_ask(connection, now); /* in case this is only the end of a long outage */
    }
}

static void read_input(struct connection *connection, microseconds now, struct event_queue *queue)
{
    uint8_t bytes[READ_SIZE];
    if (event_queue_room(queue) < READ_SIZE + SPARE_EVENTS) {
        return;
    }
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count <= 0) {
        connection->gone |= count < 0 && errno != EINTR && errno != EAGAIN;
        return;
    }
    int queued = queue->count;
    decoder_feed(&connection->decoder, bytes, (size_t)count, now, queue);
    connection->backend.abilities.key_releases = connection->decoder.replies.key_releases;
    connection->stalled = false;
    doubt_answers(connection, now);
    if (queue->count > queued && cells_are_too_few(connection->looks.window)) {
        announce(queue, EVENT_HIDDEN, now); /* a key must not resume what cannot be seen */
    }
}

static void write_output(struct connection *connection, microseconds now)
{
    connection->gone |= !spool_send(&connection->spool);
    connection->last_output = now;
}

/* What is sent between frames. */
static void follow_up(struct connection *connection, microseconds now)
{
    if (!connection->spool.blocked && tuning_is_due(&connection->tuning)) {
        tuning_apply(&connection->tuning, &connection->spool);
        connection_send(connection, now);
    }
    if (now >= asks_at(connection)) {
        connection_ask(connection, now);
    }
}

static bool look_must_change(struct connection *connection, microseconds now)
{
    connection->looks.unanswered = !connection->link.answers && now >= connection->answer_by;
    return looks_suit_link(&connection->looks, &connection->link, now);
}

/* A change of focus is the only sign that the window may be covered, or have been. */
static bool take_wish_for_repaint(struct connection *connection)
{
    struct decoder *decoder = &connection->decoder;
    bool may_be_lost = decoder->focus_changed && connection->looks.presenter->is_forgotten;
    bool wished = decoder->wants_repaint || may_be_lost;
    decoder->wants_repaint = false;
    decoder->focus_changed = false;
    return wished;
}

/* Once the terminal has had its say, or time enough for it. */
static void explain_look(struct connection *connection, microseconds now)
{
    bool settled = connection->terminfo.traits.complete || now > connection->answer_by + LINK_STALL;
    if (!settled) {
        return;
    }
    struct excuse excuse = looks_excuse(&connection->looks, connection->looks.wanted);
    if (excuse.brief == NULL) {
        notices_end(connection->notices, TROUBLE_DISPLAY, "the chosen look was shown after that");
        return;
    }
    struct failure whole;
    fail(&whole, "%s", excuse.whole);
    notices_begin(connection->notices, TROUBLE_DISPLAY, excuse.brief, &whole);
}

static void report_picture(struct connection *connection, microseconds now,
                           struct event_queue *queue)
{
    if (now >= stalls_at(connection)) {
        connection->stalled = true;
        announce(queue, EVENT_HIDDEN, now);
    }
    if (connection->refitted && cells_are_too_few(connection->looks.window)) {
        announce(queue, EVENT_HIDDEN, now);
    }
    connection->backend.is_hidden =
        connection->stalled || cells_are_too_few(connection->looks.window);
    if (connection->refitted ||
        (connection->owes_frame && now >= connection_ready_at(connection, now))) {
        announce(queue, EVENT_EXPOSED, now);
        connection->refitted = false;
        connection->owes_frame = false;
    }
}

static void read_events(struct event_source *source, const struct pollfd *fds, int count,
                        microseconds now, struct event_queue *queue)
{
    struct connection *connection = CONNECTION_OF(source, source);
    if (count < WATCH_COUNT) {
        return;
    }
    connection->gone |= (fds[WATCH_INPUT].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    if (fds[WATCH_INPUT].revents & POLLIN) {
        read_input(connection, now, queue);
    } else {
        decoder_expire(&connection->decoder, now, queue);
    }
    if (fds[WATCH_OUTPUT].revents != 0) {
        write_output(connection, now);
    }
    bool resized = fds[WATCH_RESIZE].revents != 0 && resize_take();
    follow_up(connection, now);
    if (resized) {
        questions_ask_sizes(connection); /* they go with the repaint */
    }
    bool spoilt = take_wish_for_repaint(connection);
    if (look_must_change(connection, now) || resized || spoilt || connection->must_refit) {
        connection_refit(connection);
    }
    if (connection->gone) {
        announce(queue, EVENT_CLOSED, now);
    } else {
        explain_look(connection, now);
        report_picture(connection, now, queue);
    }
}

const struct event_source_ops connection_source_ops = {
    .watch = watch,
    .read = read_events,
};
