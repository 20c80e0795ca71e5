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

/* How long the first frame waits to hear what the terminal can show, and that it can be paced. */
#define FIRST_ANSWER_WAIT (45 * MICROSECONDS_PER_MS)

/* How long leaving waits for a terminal that answers questions, and for one that has yet to. */
#define EXIT_WAIT (2 * MICROSECONDS_PER_SECOND)
#define SHORT_EXIT_WAIT (150 * MICROSECONDS_PER_MS)

/* Ends the sequence that was being sent. In kitty, only the second part ends a string. */
#define CANCEL "\030\033\\"

/* What the terminal says goes first: some ssh clients make up the tty's size in pixels. */
static struct size best_cell(const struct traits *traits, struct size by_tty)
{
    if (traits->cell.w > 0) {
        return traits->cell;
    }
    return traits->cell_by_window.w > 0 ? traits->cell_by_window : by_tty;
}

/* Returns the cells that the picture may use. */
static struct size measure_window(struct terminfo *terminfo)
{
    struct size size = terminfo->size;
    struct size cell = {0};
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        size = (struct size){window.ws_col, window.ws_row};
        cell = traits_cell_in((struct size){window.ws_xpixel, window.ws_ypixel}, size);
    }
    terminfo->cell = best_cell(&terminfo->traits, cell);
    return (struct size){int_clamp(size.w, 1, LARGEST_WINDOW.w),
                         int_clamp(size.h, 1, LARGEST_WINDOW.h)};
}

void connection_refit(struct connection *connection)
{
    struct size window = measure_window(&connection->terminfo);
    connection->must_refit = false;
    connection->refitted = true;
    connection->must_repaint = true;
    connection->decoder.window = window;
    errno = 0; /* curses may fail without setting it */
    if (!looks_fit(&connection->looks, window)) {
        connection->error = errno != 0 ? errno : ENOMEM;
        connection->gone = true;
    }
    connection->decoder.image = looks_image(&connection->looks);
    connection->decoder.cell = connection->terminfo.cell;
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
    if (!connection->link.answers && looks_await_answers(&connection->looks)) {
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
    connection->mouse_in_pixels = false;
    connection->wipe = (struct wipe){0};
    link_forget(&connection->link);
    spool_add(&connection->spool, connection->modes.greeting);
    questions_ask_traits(connection);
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
    while (text != NULL && *text != '\0' && wait_for(tty, POLLOUT, deadline)) {
        ssize_t count = write(tty, text, strlen(text));
        text += count > 0 ? count : 0;
    }
}

/* Key releases and mouse reports that are still on their way would land at the shell's prompt.
 * The answer to one last question comes after them all. */
static void swallow_input(const struct connection *connection, microseconds deadline)
{
    struct scanner scanner = connection->decoder.scanner;
    int identities = 1 + connection->identity_is_due;
    bool answers = connection->link.answers;
    microseconds patience = clock_now() + SHORT_EXIT_WAIT;
    uint8_t byte;
    while (identities > 0 && wait_for(STDIN_FILENO, POLLIN, answers ? deadline : patience)) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        if (read(STDIN_FILENO, &byte, 1) == 1 && scanner_take(&scanner, byte, found) == 1 &&
            traits_is_identity(found)) {
            identities--;
            answers = true;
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
    if (connection->spool.blocked) {
        write_by(tty, CANCEL, deadline);
        write_by(tty, connection->wipe.if_cut_short, deadline);
    }
    write_by(tty, connection->wipe.always, deadline);
    write_by(tty, may_have_pushed_keyboard(connection) ? POP_KEYBOARD : "", deadline);
    write_by(tty, connection->tuning.farewell, deadline);
    write_by(tty, connection->modes.farewell, deadline);
    if (connection->terminfo.ansi) {
        write_by(tty, ASK_FOR_IDENTITY, deadline);
        swallow_input(connection, deadline);
    }
    modes_restore_tty(&connection->modes);
}

void connection_leave(struct connection *connection)
{
    connection_rescue(connection);
    spool_discard(&connection->spool);
}
