/* All that two machines say to each other outside a match. It is numbers alone, and a reader checks
 * each against its range.
 *
 * A note is one datagram between strangers. Its head never changes, so that any two versions can
 * tell that they differ. A question is padded to be longer than its answer, so that a forged sender
 * gains nothing. A message goes reliably between two that are connected. */
#ifndef TTYCADE_NET_MESSAGE_H
#define TTYCADE_NET_MESSAGE_H

#include "core/game.h"
#include "net/remote.h"

#define MESSAGE_LIMIT 64
#define CODE_DIGITS 4
#define CODE_COUNT 10000
#define NO_CODE CODE_COUNT
#define RELEASE_PARTS 3

struct net_version {
    int rules; /* a checksum of what the games do and of how machines talk */
    int release[RELEASE_PARTS];
};

enum note_kind {
    NOTE_SEARCH,
    NOTE_OFFER, /* answers that */
    NOTE_KNOCK,
    NOTE_VERDICT, /* answers that */
};

enum door_verdict {
    VERDICT_REFUSED,
    VERDICT_WRONG_CODE,
    VERDICT_WAIT,   /* after wrong guesses, no code is looked at for a while */
    VERDICT_ASKING, /* the host's player has yet to decide */
    VERDICT_WELCOME,
};

struct net_note {
    enum note_kind kind;
    struct net_version version;
    uint32_t nonce; /* an answer repeats its question's */

    /* These are zero in a note from other rules. */
    int game, variant;         /* of an offer */
    int code;                  /* of a knock, or NO_CODE */
    enum door_verdict verdict; /* of a verdict, as are the rest */
    int seconds;               /* to wait */
    uint32_t ticket;           /* for one who is welcome to connect with */
};

/* A match as the host has decided it. Both seats have a person. */
struct proposal {
    int game;
    struct game_setup setup;
    int host_seat;
};

enum message_kind {
    MESSAGE_CHOICE, /* what the host has picked so far */
    MESSAGE_START,
    MESSAGE_WISH,
};

struct message {
    enum message_kind kind;
    uint8_t match_number; /* of the latest that its sender has begun */
    struct proposal proposal;
    enum remote_wish wish;
};

struct net_version version_of_program(void);
bool version_has_our_rules(struct net_version version);
/* "ttycade X.Y.Z (rules N)" */
struct label version_label(struct net_version version);
/* Exactly four digits. */
bool code_parse(const char *text, int *code);

/* The writers return the size. A note is given this program's version. */
size_t note_write(struct net_note note, uint8_t bytes[MESSAGE_LIMIT]);
bool note_read(const uint8_t *bytes, size_t size, struct net_note *note);
size_t message_write(struct message message, uint8_t bytes[MESSAGE_LIMIT]);
bool message_read(const uint8_t *bytes, size_t size, struct message *message);

#endif
