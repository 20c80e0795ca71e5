/* How a host treats strangers: who gets in, who must wait, and whose search is answered. It has no
 * table that a crowd could fill. Those whose addresses share a record share their waits, and no two
 * on a home network do. */
#ifndef TTYCADE_NET_DOOR_H
#define TTYCADE_NET_DOOR_H

#include "core/event.h"
#include "net/address.h"
#include "net/message.h"

#define DOOR_RECORDS 256

struct door_record {
    int wrong_guesses;
    int last_wrong_code;
    microseconds no_guess_until, no_asking_until, no_offer_until;
};

struct door {
    int code;
    uint32_t ticket;
    struct door_record record[DOOR_RECORDS];

    /* The one whom the host's player is asked about. */
    struct {
        struct endpoint from;
        uint32_t nonce;
        microseconds until; /* it is forgotten then, unless it knocks again */
        bool is_accepted;
    } asker;
    unsigned askers; /* so far */

    /* The last one to be refused for its rules. */
    struct net_version misfit;
    microseconds misfit_until;
};

/* The verdict on a knock. */
struct net_note door_answer(struct door *door, const struct net_note *knock, struct endpoint from,
                            microseconds now);
bool door_has_asker(const struct door *door, microseconds now);
/* The player's answer to the asker. */
void door_decide(struct door *door, bool accepts, microseconds now);
/* Whether a search from there may be answered now. If so, the next must wait a little. */
bool door_may_offer(struct door *door, uint32_t address, microseconds now);

#endif
