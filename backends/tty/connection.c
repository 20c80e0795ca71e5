#include "backends/tty/connection.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "backends/tty/questions.h"
#include "system/clock.h"

#define LARGEST_WINDOW ((struct size){1000, 400})

/* How long a first frame of blocks waits to hear that they will fit, and can be paced. */
#define FIRST_ANSWER_WAIT (100 * MICROSECONDS_PER_MS)

/* How long leaving waits for a terminal that answers questions, and for one that has yet to. */
#define EXIT_WAIT (2 * MICROSECONDS_PER_SECOND)
#define SHORT_EXIT_WAIT (150 * MICROSECONDS_PER_MS)

/* Cancels the sequence that was being sent. */
#define CANCEL "\030"

static struct size measure_window(const struct connection *connection)
{
    struct size size = connection->terminfo.size;
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        size = (struct size){window.ws_col, window.ws_row};
    }
    return (struct size){int_clamp(size.w, 1, LARGEST_WINDOW.w),
                         int_clamp(size.h, 1, LARGEST_WINDOW.h)};
}

void connection_refit(struct connection *connection)
{
    struct size window = measure_window(connection);
    connection->must_refit = false;
    connection->refitted = true;
    connection->must_repaint = true;
    connection->decoder.window = window;
    errno = 0; /* curses may fail without setting it */
    if (!looks_fit(&connection->looks, window)) {
        connection->error = errno != 0 ? errno : ENOMEM;
        connection->gone = true;
    }
}

static void send_asking(struct connection *connection, struct link_request request,
                        microseconds now)
{
    assert(connection->entered);
    if (connection->terminfo.ansi) {
        questions_ask_for_link(connection, request);
    }
    connection->gone |= !spool_send(&connection->spool);
    connection->last_output = now;
}

void connection_send(struct connection *connection, microseconds now)
{
    send_asking(connection, link_send(&connection->link, connection->spool.length, now), now);
}

void connection_ask(struct connection *connection, microseconds now)
{
    send_asking(connection, link_ask(&connection->link, now), now);
}

microseconds connection_ready_at(const struct connection *connection, microseconds now)
{
    if (!connection->entered || connection->gone || connection->spool.blocked) {
        return NEVER;
    }
    if (!connection->link.answers && !looks_are_ascii(&connection->looks)) {
        return connection->answer_by;
    }
    return link_ready_at(&connection->link, now);
}

void connection_enter(struct connection *connection)
{
    if (connection->entered) {
        return;
    }
    modes_take_tty(&connection->modes);
    connection->entered = true;
    connection->stalled = false;
    link_forget(&connection->link);
    spool_add(&connection->spool, connection->modes.greeting);
    questions_ask_width(connection);
    microseconds now = clock_now();
    connection->answer_by = now + FIRST_ANSWER_WAIT;
    connection_send(connection, now);
    if (connection->may_tune && connection->terminfo.ansi && connection->terminfo.colours.indexed) {
        /* The questions go with the first frame. */
        tuning_ask(&connection->tuning, &connection->terminfo.colours, &connection->spool);
    }
}

/* A terminal that does not know the protocol might print the pop. */
static bool may_have_pushed_keyboard(const struct connection *connection)
{
    return connection->terminfo.ansi &&
           (connection->decoder.replies.kitty || !connection->link.answers);
}

static bool wait_for(int fd, short events, microseconds deadline)
{
    struct pollfd wanted = {fd, events, 0};
    microseconds left = deadline - clock_now();
    return left > 0 && poll(&wanted, 1, (int)(left / MICROSECONDS_PER_MS)) != 0 &&
           (wanted.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

static void write_by(int tty, const char *text, microseconds deadline)
{
    while (*text != '\0' && wait_for(tty, POLLOUT, deadline)) {
        ssize_t count = write(tty, text, strlen(text));
        text += count > 0 ? count : 0;
    }
}

/* Key releases and mouse reports that are still on their way would land at the shell's prompt.
 * The answer to one last question comes after them all. */
static void swallow_input(microseconds deadline)
{
    struct scanner scanner = {0};
    uint8_t byte;
    while (wait_for(STDIN_FILENO, POLLIN, deadline)) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        if (read(STDIN_FILENO, &byte, 1) == 1 && scanner_take(&scanner, byte, found) == 1 &&
            found->marker == '?' && found->final == 'c') {
            return;
        }
    }
}

void connection_rescue(struct connection *connection)
{
    if (!connection->entered) {
        return;
    }
    connection->entered = false;
    int tty = connection->spool.tty;
    microseconds deadline = clock_now() + EXIT_WAIT;
    write_by(tty, connection->spool.blocked ? CANCEL : "", deadline);
    write_by(tty, may_have_pushed_keyboard(connection) ? POP_KEYBOARD : "", deadline);
    write_by(tty, connection->tuning.farewell, deadline);
    write_by(tty, connection->modes.farewell, deadline);
    if (connection->terminfo.ansi) {
        write_by(tty, ASK_FOR_IDENTITY, deadline);
        swallow_input(connection->link.answers ? deadline : clock_now() + SHORT_EXIT_WAIT);
    }
    modes_restore_tty(&connection->modes);
}

void connection_leave(struct connection *connection)
{
    connection_rescue(connection);
    spool_discard(&connection->spool);
}
