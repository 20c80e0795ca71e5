#include "backends/tty/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "backends/tty/connection.h"
#include "backends/tty/questions.h"
#include "backends/tty/resize.h"

/* The last resort of --backend auto: open says what is wrong if there is no terminal. */
static bool suits_anywhere(void)
{
    return true;
}

/* False if the picture could not be kept up. */
static bool check_picture(const struct connection *connection, struct failure *failure)
{
    if (connection->spool.failed) {
        return fail(failure, "out of memory for the terminal's output; try a smaller window");
    }
    if (connection->error != 0) {
        return fail(failure,
                    "cannot draw on the terminal: %s; close some programs, or try a "
                    "smaller window",
                    strerror(connection->error));
    }
    return true;
}

static bool close_terminal(struct backend *backend, struct failure *failure)
{
    struct connection *connection = CONNECTION_OF(backend, backend);
    bool kept_up = check_picture(connection, failure);
    connection_rescue(connection);
    resize_unwatch();
    looks_close(&connection->looks);
    spool_close(&connection->spool);
    free(connection);
    return kept_up;
}

static bool set_look(struct backend *backend, enum look look)
{
    struct connection *connection = CONNECTION_OF(backend, backend);
    if (looks_excuse(&connection->looks, look).brief != NULL) {
        return false;
    }
    looks_want(&connection->looks, look);
    connection_refit(connection);
    return true;
}

static bool prepare(struct connection *connection, const struct backend_options *options,
                    struct failure *failure)
{
    if (!spool_open(&connection->spool) || !resize_watch()) {
        return fail(failure, "cannot set up the terminal: %s; close some programs and try again",
                    strerror(errno));
    }
    if (!terminfo_load(&connection->terminfo, failure)) {
        return false;
    }
    const char *lack = looks_lack(&connection->terminfo, options->look);
    if (lack != NULL && !options->look_may_yield) {
        return fail(failure, "%s, or use --look ascii", lack);
    }
    looks_open(&connection->looks, &connection->terminfo, options->look);
    modes_compose(&connection->modes, &connection->terminfo);
    connection_refit(connection);
    return check_picture(connection, failure);
}

static struct backend *open_terminal(const struct backend_options *options, struct failure *failure)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fail(failure,
             "standard %s is not a terminal; run ttycade in one with no pipe or redirection "
             "(over ssh, add -t), or use --backend headless",
             isatty(STDIN_FILENO) ? "output" : "input");
        return NULL;
    }
    struct connection *connection = calloc(1, sizeof *connection);
    if (connection == NULL) {
        fail(failure, "out of memory; close some programs and try again");
        return NULL;
    }
    if (!prepare(connection, options, failure)) {
        close_terminal(&connection->backend, failure);
        return NULL;
    }
    connection->may_tune = options->tune_colours;
    connection->notices = options->notices;
    connection->decoder.hear_answer = questions_hear;
    connection->decoder.listener = connection;
    connection->display.ops = &connection_display_ops;
    connection->source.ops = &connection_source_ops;
    connection->backend = (struct backend){
        .display = &connection->display,
        .sources = {&connection->source},
        .abilities = {.keyboard = true, .mouse = connection->terminfo.mouse},
        .set_look = set_look,
        .close = close_terminal,
    };
    if (MB_CUR_MAX > 1) { /* other alphabets can be shown */
        connection->backend.abilities.keycaps = &connection->decoder.layout.caps;
    }
    connection_enter(connection);
    return &connection->backend;
}

const struct backend_driver ncurses_driver = {
    .suits = suits_anywhere,
    .open = open_terminal,
};
