/* What one side of a match tells the other. Each packet says everything that still matters, so any
 * can be lost, and only the newest counts. A change to it needs a new PROTOCOL_VERSION. */
#ifndef TTYCADE_NET_PACKET_H
#define TTYCADE_NET_PACKET_H

#include "match/record.h"
#include "net/remote.h"

#define PACKET_RECORDS 32
/* No count goes higher, which leaves room to add to them. As ticks, it is 200 days. */
#define PACKET_COUNT_LIMIT (INT32_MAX / 2)

/* "Its" is the sender's. */
struct packet {
    int serial;   /* the first is 1 */
    int received; /* how many of the other side's records it has */
    int lead;     /* how many ticks it has played beyond those: a signed byte */
    int pause;    /* the number of its latest pause, or 0 */
    int resume;   /* the number of the latest pause, of either side, that it is ready to end */
    int hashed_tick;
    uint32_t hash; /* the low half of the match's, with that tick confirmed */
    int skipped;   /* its records that come before these, and are known to have arrived */
    int count;
    struct record record[PACKET_RECORDS];
};

/* Returns the size. */
size_t packet_write(const struct packet *packet, uint8_t bytes[REMOTE_PACKET_LIMIT]);
/* False unless the size is exact, each field is in its range, and no record asks about a seat. */
bool packet_read(struct packet *packet, const uint8_t *bytes, size_t size);

#endif
