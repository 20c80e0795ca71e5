#include "net/address.h"

#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "system/text_file.h"

#define DIGITS "0123456789"
#define NAME_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"
#define ADDRESS_PARTS 4
#define LONGEST_PORT (sizeof ":65535")

/* The resolver would read 192.168.1.020 as octal, and 192.168.1 as 192.168.0.1. */
static bool tidy_numbers(char name[HOST_NAME_CAPACITY])
{
    char *rest = name;
    uint32_t address = 0;
    for (int i = 0; i < ADDRESS_PARTS; i++) {
        const char *part = strsep(&rest, ".");
        long long number = 0;
        if (part == NULL || !parse_whole(part, 0, UINT8_MAX, &number)) {
            return false;
        }
        address = address << 8 | (uint32_t)number;
    }
    snprintf(name, HOST_NAME_CAPACITY, "%s", endpoint_label((struct endpoint){address}).text);
    return rest == NULL;
}

bool destination_parse(const char *text, struct destination *destination)
{
    char line[HOST_NAME_CAPACITY + LONGEST_PORT];
    char *rest = NULL;
    if (snprintf(line, sizeof line, "%s", text) >= (int)sizeof line ||
        split_words(line, " \t\r\n", &rest, 1) != 1) {
        return false;
    }
    const char *name = strsep(&rest, ":");
    size_t length = strlen(name);
    long long port = 0;
    if (length == 0 || length >= HOST_NAME_CAPACITY || strspn(name, NAME_LETTERS) != length ||
        (rest != NULL && !parse_whole(rest, 1, LAST_PORT, &port))) {
        return false;
    }
    memcpy(destination->name, name, length + 1);
    destination->port = (int)port;
    return strspn(name, DIGITS ".") != length || tidy_numbers(destination->name);
}

struct label endpoint_label(struct endpoint endpoint)
{
    struct label label = {{0}};
    for (int part = ADDRESS_PARTS - 1; part >= 0; part--) {
        label_add_number(&label, (int)(endpoint.address >> 8 * part & UINT8_MAX), 1);
        label_add(&label, part > 0 ? "." : "");
    }
    if (endpoint.port != 0 && endpoint.port != DEFAULT_PORT) {
        label_add(&label, ":");
        label_add_number(&label, endpoint.port, 1);
    }
    return label;
}

bool address_is_loopback(uint32_t address)
{
    return address >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

bool address_is_one_machine(uint32_t address)
{
    return address != INADDR_ANY && address != INADDR_BROADCAST && !IN_MULTICAST(address);
}

bool subnets_include(const struct subnets *subnets, uint32_t address)
{
    for (int i = 0; i < subnets->count; i++) {
        if (((subnets->subnet[i].own_address ^ address) & subnets->subnet[i].mask) == 0) {
            return true;
        }
    }
    return false;
}
