/* Turns a terminal's bytes into events: plain keys, the kitty keyboard protocol, the mouse and
 * focus. It notes the terminal's replies and keeps pastes apart from keys. It touches no device or
 * clock. */
#ifndef TTYCADE_TTY_DECODER_H
#define TTYCADE_TTY_DECODER_H

#include <stddef.h>

#include "backends/tty/held_keys.h"
#include "backends/tty/key_layout.h"
#include "core/event.h"
#include "core/geometry.h"

/* How long ESC waits for the rest of a sequence before it counts as the key. */
#define ESCAPE_DELAY (100 * MICROSECONDS_PER_MS)
/* After this long, a key is a key, whatever was left unfinished before it. */
#define SHORT_SILENCE (200 * MICROSECONDS_PER_MS)

/* What the terminal has said about itself. */
struct replies {
    int kitty_flags;   /* what it says it is doing of the kitty keyboard protocol */
    bool kitty;        /* it knows that protocol */
    bool key_releases; /* ...and is reporting releases through it */
    bool synchronises; /* it can show a frame all at once */
    bool knows_pixel_mouse;
    bool mouse_in_pixels; /* ...and is reporting it so */
};

/* Zeroed, it is ready, apart from `window`. */
struct decoder {
    struct size window; /* in cells, to scale the mouse by */
    struct rect image;  /* in pixels, if the picture is one; the mouse is then scaled to that */
    struct size cell;   /* in pixels, if there is an image */
    struct replies replies;
    bool wants_repaint; /* Ctrl-L; the reader clears it */
    bool focus_changed; /* likewise */
    /* Optional. Hears, whole, every string and every CSI that is not a key, the mouse, focus or a
     * paste's bracket: also those that `replies` notes. */
    void (*hear_answer)(void *listener, const struct sequence *answer, microseconds now);
    void *listener;
    bool answer_is_due; /* the reader sets it, so that an answer's ESC is not taken for the key */
    struct key_layout layout;

    struct scanner scanner;
    struct held_keys held;
    microseconds last_read;
    microseconds last_typed;   /* or last left something unfinished */
    bool escape_given_up;      /* the last byte was an ESC, which has been taken for the key */
    bool in_paste;             /* between the brackets of one */
    int pasted;                /* the characters of it that have been passed on */
    microseconds typing_until; /* when the fastest typist would be done with the text so far */
};

/* Pushes at most `count` + MOST_HELD_KEYS events. */
void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t count, microseconds now,
                  struct event_queue *queue);
/* When to call decoder_expire if nothing more has arrived, or NEVER. */
microseconds decoder_deadline(const struct decoder *decoder);
/* Settles whatever has been waited for long enough. */
void decoder_expire(struct decoder *decoder, microseconds now, struct event_queue *queue);

#endif
