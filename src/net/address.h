/* IPv4 addresses, and how people write them. */
#ifndef TTYCADE_NET_ADDRESS_H
#define TTYCADE_NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "core/label.h"

#define DEFAULT_PORT 27182
#define LAST_PORT 65535
#define HOST_NAME_CAPACITY 254 /* the longest that DNS has, and a NUL */
#define MAX_SUBNETS 16
#define ADDRESSES_ALLOWED "a name or an IPv4 address, such as 192.168.1.20 or den.local:27182"

/* In this machine's byte order. */
struct endpoint {
    uint32_t address;
    int port;
};

/* A host as someone typed it. */
struct destination {
    char name[HOST_NAME_CAPACITY];
    int port; /* 0 if none was given */
};

/* The networks that this machine is on. */
struct subnets {
    struct subnet {
        uint32_t own_address, mask;
        bool can_broadcast;
    } subnet[MAX_SUBNETS];
    int count;
};

static inline bool endpoints_are_equal(struct endpoint a, struct endpoint b)
{
    return a.address == b.address && a.port == b.port;
}

/* NAME or NAME:PORT, with any blanks round it. */
bool destination_parse(const char *text, struct destination *destination);
/* It leaves out a port that is 0 or the default. */
struct label endpoint_label(struct endpoint endpoint);
bool address_is_loopback(uint32_t address);
/* Not one for a group, for everyone or for nobody. */
bool address_is_one_machine(uint32_t address);
bool subnets_include(const struct subnets *subnets, uint32_t address);

#endif
