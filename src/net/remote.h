/* The other machine, as one match sees it: packets that may be lost, repeated or overtaken, and a
 * way to say what should come after. Whoever made the connection keeps it alive and implements
 * this. It outlives the match's scene. */
#ifndef TTYCADE_NET_REMOTE_H
#define TTYCADE_NET_REMOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define REMOTE_PACKET_LIMIT 256
/* A remote that has sent nothing for this long has left. */
#define REMOTE_PATIENCE_MS 7000
/* What every screen says then, whichever side left or fell silent. */
#define REMOTE_ENDED "The connection has ended"

enum remote_wish {
    WISH_NONE,
    WISH_REMATCH,    /* a new match starts once both sides have it */
    WISH_OTHER_GAME, /* either side's takes both back to choosing one */
    WISH_LEAVE,      /* hangs up, and leaves the scenes as they are */
};

struct remote;

/* None of these waits, or opens or closes a scene. All are harmless after `has_left`. */
struct remote_ops {
    /* Sends 1 to REMOTE_PACKET_LIMIT bytes at once, and does not try again. */
    void (*send)(struct remote *, const uint8_t *bytes, size_t size);
    /* Takes the next packet of this match, and returns its size, or 0 if there is none. Only so
     * many are kept, so a loop over them ends. Their bytes are unchecked. */
    size_t (*receive)(struct remote *, uint8_t bytes[REMOTE_PACKET_LIMIT]);
    /* Tells the other side reliably. */
    void (*wish)(struct remote *, enum remote_wish);
};

/* An implementation puts this first in its struct, and keeps it current. */
struct remote {
    const struct remote_ops *ops;
    int own_seat;
    int round_trip_ms;                     /* smoothed; 0 until it is known */
    bool has_left;                         /* or we have. It stays so */
    enum remote_wish own_wish, their_wish; /* WISH_NONE when a match starts */
};

#endif
