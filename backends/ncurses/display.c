#include "backends/ncurses/connection.h"

static struct surface *begin(struct display *display, struct staging staging)
{
    return scene_begin(&CONNECTION_OF(display, display)->scene, staging);
}

static bool ready(struct display *display, microseconds now)
{
    struct connection *connection = CONNECTION_OF(display, display);
    connection->owes_frame = now < connection_ready_at(connection, now);
    return !connection->owes_frame;
}

static void present(struct display *display, microseconds now)
{
    struct connection *connection = CONNECTION_OF(display, display);
    if (!painter_compose(&connection->painter, scene_finish(&connection->scene))) {
        return;
    }
    bool wrapped = connection->decoder.replies.synchronises;
    spool_add(&connection->spool, wrapped ? BEGIN_FRAME : "");
    painter_paint(&connection->painter, &connection->spool);
    spool_add(&connection->spool, wrapped ? END_FRAME : "");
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
    connection->gone |= !connection_refit(connection);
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
