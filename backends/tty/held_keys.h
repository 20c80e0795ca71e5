/* The keys that are down, in a terminal that says it will report their release. Some say so and
 * never do. So until one release has been seen, a key that falls silent is let go, and from then on
 * keys count as typed. It touches no device or clock. */
#ifndef TTYCADE_TTY_HELD_KEYS_H
#define TTYCADE_TTY_HELD_KEYS_H

#include "backends/tty/keys.h"
#include "core/event.h"

#define MOST_HELD_KEYS 8

enum release_trust {
    RELEASES_UNPROVEN,
    RELEASES_SEEN,
    RELEASES_MISSED,
};

/* Zeroed, it is ready. */
struct held_keys {
    enum release_trust trust;
    struct key key[MOST_HELD_KEYS]; /* as they were pressed, oldest first */
    int count;
    microseconds last_heard;
};

/* Pushes the events that a press, a repeat or a release makes. */
void held_keys_take(struct held_keys *held, struct key key, microseconds now,
                    struct event_queue *queue);
/* When to give up on releases if nothing more is heard, or NEVER. */
microseconds held_keys_deadline(const struct held_keys *held);
void held_keys_give_up(struct held_keys *held, microseconds now, struct event_queue *queue);

#endif
