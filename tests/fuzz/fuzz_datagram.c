/* Gives the same bytes to the sieve and to each reader: of notes, messages and typed addresses.
 * What one accepts must be written again as it was, and a note must never pass for ENet's. */
#include <stdlib.h>
#include <string.h>

#include "net/address.h"
#include "net/message.h"
#include "net/sieve.h"

#define CHOOSING_BYTES 2

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void try_note(const uint8_t *data, size_t size)
{
    enum datagram_kind kind = sieve_sort(data, size).kind;
    struct net_note note;
    uint8_t again[MESSAGE_LIMIT];
    if (note_read(data, size, &note)) {
        require(kind == DATAGRAM_OTHER);
        require(strlen(version_label(note.version).text) < LABEL_CAPACITY - 1);
        require(!version_has_our_rules(note.version) || note_write(note, again) == size);
    }
}

/* Chance would never spell a note's head. So the first byte picks a true note, and the rest is laid
 * over it from where the second says. */
static void try_spoilt_note(const uint8_t *data, size_t size)
{
    uint8_t whole[MESSAGE_LIMIT];
    size_t length = note_write((struct net_note){data[0] % (NOTE_VERDICT + 1)}, whole);
    size_t offset = data[1] % length;
    size_t end = offset + size - CHOOSING_BYTES;
    size_t total = end > length ? end : length;
    uint8_t *spoilt = malloc(total);
    require(spoilt != NULL);
    memcpy(spoilt, whole, length);
    memcpy(spoilt + offset, data + CHOOSING_BYTES, end - offset);
    try_note(spoilt, total);
    free(spoilt);
}

static void try_message(const uint8_t *data, size_t size)
{
    struct message message;
    uint8_t again[MESSAGE_LIMIT];
    if (message_read(data, size, &message)) {
        require(message_write(message, again) == size && memcmp(again, data, size) == 0);
    }
}

static void try_address(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct destination first;
    struct destination second;
    require(text != NULL);
    if (destination_parse(text, &first)) {
        require(first.port >= 0 && first.port <= LAST_PORT);
        require(destination_parse(first.name, &second) && strcmp(first.name, second.name) == 0);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_note(data, size);
    if (size >= CHOOSING_BYTES) {
        try_spoilt_note(data, size);
    }
    try_message(data, size);
    try_address(data, size);
    return 0;
}
