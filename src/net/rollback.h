/* One side of a match between two machines. It plays on with a guess for each record that has not
 * arrived, and replays when a guess was wrong. It is pure: time is the calls of rollback_tick, and
 * the link is a `struct remote`. docs/network.md explains the scheme. */
#ifndef TTYCADE_NET_ROLLBACK_H
#define TTYCADE_NET_ROLLBACK_H

#include "match/easing.h"
#include "net/pace.h"
#include "net/packet.h"

/* Of records and hashes: more than two honest sides can ever be apart. */
#define ROLLBACK_HISTORY 64
#define ROLLBACK_COUNTDOWN MILLISECONDS(1500)
#define ROLLBACK_QUIET MILLISECONDS(750)

enum rollback_phase {
    ROLLBACK_PLAYING,
    ROLLBACK_OVER,     /* the game has ended, and the result stands */
    ROLLBACK_DESYNCED, /* the two machines' states differ, so there is no result */
};

/* What is known of one side. */
struct side {
    struct record record[ROLLBACK_HISTORY]; /* a ring, by tick */
    int records;                            /* the tick of the latest */
    int pause, resume;                      /* as in a packet */
    int hashed_tick;
};

struct rollback {
    struct match *match;
    struct remote *remote;
    enum rollback_phase phase;
    bool is_alone; /* the other side has gone, and a bot has its seat */
    int countdown; /* ticks until play starts, or goes on */

    struct side own, their;
    int acknowledged;                /* of our records */
    uint64_t hash[ROLLBACK_HISTORY]; /* a ring, by confirmed tick */
    struct {
        int tick; /* 0 if there is none */
        uint32_t hash;
    } unchecked; /* one of theirs, for a tick that we have yet to confirm */

    struct packet sent; /* last */
    int ticks_since_sent;
    int their_serial; /* 0 until they have been heard */
    int silent_ticks, stuck_ticks;

    int delay;        /* in ticks */
    bool keeps_delay; /* whatever the round trip */
    struct pace pace;
    struct easing easing;

    int rollbacks, packets_heard; /* in all */
    int waits;                    /* ticks on which it stood still for the other side */
};

/* Gives the local player's next record. It is not called for a tick that is not played, so presses
 * can be kept until then. */
typedef struct record rollback_input(void *context);

/* The match has just started, with a person in each seat. */
void rollback_start(struct rollback *rollback, struct match *match, struct remote *remote);
/* Sixty times a second, even when paused or over. Once it is over, the match is the caller's. */
void rollback_tick(struct rollback *rollback, rollback_input *input, void *context,
                   struct cues *cues);

/* Both sides stand still after the last record that we have given. */
void rollback_pause(struct rollback *rollback);
/* Play goes on, after a countdown, when both sides have said this. */
void rollback_resume(struct rollback *rollback);
bool rollback_is_paused(const struct rollback *rollback);
bool rollback_has_resumed(const struct rollback *rollback, const struct side *side);

/* For how long nothing has come, or nothing that lets play go on. */
int rollback_quiet_ticks(const struct rollback *rollback);
/* Of a recent tick, up to `own.hashed_tick`. */
uint64_t rollback_hash(const struct rollback *rollback, int tick);

#endif
