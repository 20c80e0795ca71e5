#include "backends/tty/connection.h"
#include "backends/tty/questions.h"

static struct surface *begin(struct display *display, struct staging staging)
{
    struct presenter *presenter = CONNECTION_OF(display, display)->looks.presenter;
    return presenter->ops->begin(presenter, staging);
}

static bool ready(struct display *display, microseconds now)
{
    struct connection *connection = CONNECTION_OF(display, display);
    connection->owes_frame = now < connection_ready_at(connection, now);
    return !connection->owes_frame;
}

static void prepare_repaint(struct connection *connection)
{
    const char *wipe = connection->wipe.always;
    spool_add(&connection->spool, wipe != NULL ? wipe : "");
    spool_add(&connection->spool, connection->terminfo.plain.text);
    connection->wipe = connection->looks.presenter->wipe;
    connection->must_repaint = false;
}

static void suit_mouse_to_picture(struct connection *connection)
{
    const struct decoder *decoder = &connection->decoder;
    bool in_pixels = decoder->replies.knows_pixel_mouse && !rect_is_empty(decoder->image);
    if (in_pixels != connection->mouse_in_pixels) {
        spool_add(&connection->spool, in_pixels ? MOUSE_IN_PIXELS : MOUSE_IN_CELLS);
        connection->mouse_in_pixels = in_pixels;
    }
}

static void present(struct display *display, microseconds now)
{
    struct connection *connection = CONNECTION_OF(display, display);
    struct presenter *presenter = connection->looks.presenter;
    if (connection->gone || !presenter->ops->finish(presenter)) {
        return;
    }
    if (connection->must_repaint) {
        questions_ask_width(connection);
    }
    suit_mouse_to_picture(connection);
    bool wrapped = connection->decoder.replies.synchronises;
    spool_add(&connection->spool, wrapped ? BEGIN_FRAME : "");
    if (connection->must_repaint) {
        prepare_repaint(connection);
    }
    presenter->ops->paint(presenter, &connection->spool);
    spool_add(&connection->spool, wrapped ? END_FRAME : "");
    questions_check_frame(connection);
    looks_note_frame(&connection->looks, &connection->link, connection->spool.length);
    connection_send(connection, now);
}

static void suspend(struct display *display)
{
    connection_leave(CONNECTION_OF(display, display));
}

static void resume(struct display *display)
{
    struct connection *connection = CONNECTION_OF(display, display);
    connection_enter(connection);
    connection_refit(connection);
}

static void rescue(struct display *display)
{
    connection_rescue(CONNECTION_OF(display, display));
}

const struct display_ops connection_display_ops = {
    .begin = begin,
    .ready = ready,
    .present = present,
    .suspend = suspend,
    .resume = resume,
    .rescue = rescue,
};
