/* One run in a terminal: the state that its display and its event source share. */
#ifndef TTYCADE_TTY_CONNECTION_H
#define TTYCADE_TTY_CONNECTION_H

#include "backends/tty/decoder.h"
#include "backends/tty/link.h"
#include "backends/tty/looks.h"
#include "backends/tty/modes.h"
#include "backends/tty/tuning.h"
#include "core/backend.h"

/* How wide a character beyond ASCII is. A terminal that gets only ASCII is not asked. */
enum width_question {
    WIDTH_NEEDLESS,
    WIDTH_WANTED,
    WIDTH_ASKED,
    WIDTH_KNOWN,
};

struct connection {
    struct backend backend;
    struct display display;
    struct event_source source;

    struct terminfo terminfo;
    struct spool spool;
    struct tty_modes modes;
    struct decoder decoder;
    struct link link;
    struct looks looks;
    struct tuning tuning;
    bool may_tune; /* the user allows it */
    struct notices *notices;

    bool entered; /* the terminal is in our modes */
    bool gone;    /* it has hung up, or cannot be drawn on any more */
    int error;    /* if the latter, the errno of why */
    enum width_question width;
    struct wipe wipe;         /* for what is on the screen */
    bool mouse_in_pixels;     /* is what was last asked for */
    bool identity_is_due;     /* the answer that ends the greeting's */
    bool must_refit;          /* an answer has changed what can be shown */
    bool refitted;            /* the window has been measured, and the arcade not yet told */
    bool must_repaint;        /* ...nor a frame sent */
    bool owes_frame;          /* one was refused */
    bool stalled;             /* ...and the arcade has been told that nobody can see it */
    microseconds answer_by;   /* or else the terminal is taken for one that never does */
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

/* Measures the window and starts the picture afresh. If that fails, it is `gone`. */
void connection_refit(struct connection *connection);
/* Sends what is in the spool as one frame. */
void connection_send(struct connection *connection, microseconds now);
/* Sends a question alone, when the link says that one is due. */
void connection_ask(struct connection *connection, microseconds now);
/* From when the next frame may go; NEVER while that depends on the terminal. */
microseconds connection_ready_at(const struct connection *connection, microseconds now);

#endif
