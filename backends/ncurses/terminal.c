#include "backends/ncurses/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "backends/ncurses/connection.h"
#include "backends/ncurses/resize.h"

/* The last resort of --backend auto: open says what is wrong if there is no terminal. */
static bool suits_anywhere(void)
{
    return true;
}

static bool close_terminal(struct backend *backend, struct failure *failure)
{
    (void)failure;
    struct connection *connection = CONNECTION_OF(backend, backend);
    connection_rescue(connection);
    resize_unwatch();
    painter_close(&connection->painter);
    spool_close(&connection->spool);
    scene_free(&connection->scene);
    free(connection);
    return true;
}

static bool choose_look(struct connection *connection, enum look look, struct failure *failure)
{
    struct scene *scene = &connection->scene;
    scene->look = look;
    scene->deepest = connection->painter.colours.deepest;
    scene->unicode = connection->painter.unicode;
    if (look == LOOK_BLOCKS && !scene->unicode) {
        return fail(failure, "the blocks look needs a UTF-8 locale; set LC_ALL=C.UTF-8, or use "
                             "--look ascii");
    }
    if (look == LOOK_BLOCKS && scene->deepest != DEPTH_FULL) {
        return fail(failure, "the blocks look needs 256 colours; unset NO_COLOR and set TERM to a "
                             "type that has them, such as xterm-256color, or use --look ascii");
    }
    return true;
}

static bool prepare(struct connection *connection, enum look look, struct failure *failure)
{
    if (!spool_open(&connection->spool) || !resize_watch()) {
        return fail(failure, "cannot set up the terminal: %s; close some programs and try again",
                    strerror(errno));
    }
    if (!painter_open(&connection->painter, &connection->spool, failure) ||
        !choose_look(connection, look, failure)) {
        return false;
    }
    modes_compose(&connection->modes, &connection->painter.colours);
    return connection_refit(connection) || fail(failure, "out of memory; try a smaller window");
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
    if (!prepare(connection, options->look, failure)) {
        close_terminal(&connection->backend, failure);
        return NULL;
    }
    connection->display.ops = &connection_display_ops;
    connection->source.ops = &connection_source_ops;
    connection->backend = (struct backend){
        .display = &connection->display,
        .sources = {&connection->source},
        .abilities = {.keyboard = true, .mouse = connection->modes.mouse},
        .close = close_terminal,
    };
    connection_enter(connection);
    return &connection->backend;
}

const struct backend_driver ncurses_driver = {
    .name = "ncurses",
    .suits = suits_anywhere,
    .open = open_terminal,
};
