/* Turns a terminal's bytes into events: plain keys, the kitty keyboard protocol, the mouse and
 * focus. It notes the terminal's replies and throws pastes away. It touches no device or clock. */
#ifndef TTYCADE_TTY_DECODER_H
#define TTYCADE_TTY_DECODER_H

#include <stddef.h>

#include "backends/tty/sequence.h"
#include "core/event.h"
#include "core/geometry.h"

/* How long ESC waits for the rest of a sequence before it counts as the key. */
#define ESCAPE_DELAY (100 * MICROSECONDS_PER_MS)

/* What the terminal has said about itself. */
struct replies {
    bool kitty;        /* it knows the kitty keyboard protocol */
    bool key_releases; /* ...and is reporting releases through it */
    bool synchronises; /* it can show a frame all at once */
    int receipts;      /* answers to CSI 5 n; the reader takes them away */
};

/* Zeroed, it is ready, apart from `window`. */
struct decoder {
    struct size window; /* in cells, to scale the mouse by */
    struct replies replies;
    bool wants_repaint; /* Ctrl-L; the reader clears it */
    /* Optional. Hears, whole, every string and every CSI that is not a key, the mouse, focus or a
     * paste's bracket: also those that `replies` notes. */
    void (*hear_answer)(void *listener, const struct sequence *answer, microseconds now);
    void *listener;

    struct scanner scanner;
    microseconds last_read;
    bool in_paste;             /* between the brackets of one */
    microseconds typing_until; /* when the fastest typist would be done with the text so far */
};

/* Pushes at most `count` + 1 events. */
void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t count, microseconds now,
                  struct event_queue *queue);
/* When to call decoder_expire if nothing more has arrived, or NEVER. */
microseconds decoder_deadline(const struct decoder *decoder);
/* Gives up on whatever is unfinished, if its deadline has passed. */
void decoder_expire(struct decoder *decoder, microseconds now, struct event_queue *queue);

#endif
