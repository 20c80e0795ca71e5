/* One run in a terminal: the state that its display and its event source share. */
#ifndef TTYCADE_NCURSES_CONNECTION_H
#define TTYCADE_NCURSES_CONNECTION_H

#include "backends/ncurses/decoder.h"
#include "backends/ncurses/link.h"
#include "backends/ncurses/modes.h"
#include "backends/ncurses/painter.h"
#include "backends/ncurses/scene.h"
#include "core/backend.h"

struct connection {
    struct backend backend;
    struct display display;
    struct event_source source;

    struct spool spool;
    struct painter painter;
    struct modes modes;
    struct decoder decoder;
    struct link link;
    struct scene scene;

    bool entered;             /* the terminal is in our modes */
    bool gone;                /* it has hung up */
    bool refitted;            /* the window has been measured, and the arcade not yet told */
    bool owes_frame;          /* one was refused */
    bool stalled;             /* ...and the arcade has been told that nobody can see it */
    microseconds last_output; /* when the tty last took some */
};

#define CONNECTION_OF(pointer, member)                                                             \
    ((struct connection *)((char *)(pointer)-offsetof(struct connection, member)))

extern const struct display_ops connection_display_ops;
extern const struct event_source_ops connection_source_ops;

void connection_enter(struct connection *connection);
/* Does not return until the terminal has caught up, or is given up on. */
void connection_leave(struct connection *connection);
/* The same, from the handler of a crash signal. */
void connection_rescue(struct connection *connection);

/* Measures the window and starts the picture afresh. False without the memory. */
bool connection_refit(struct connection *connection);
/* Sends what is in the spool as one frame. */
void connection_send(struct connection *connection, microseconds now);
/* From when the next frame may go; NEVER while that depends on the terminal. */
microseconds connection_ready_at(const struct connection *connection, microseconds now);

#endif
