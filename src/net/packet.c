/* The fields go in the order of the struct, low byte first. `lead` and `count` take one byte, the
 * other numbers four, and each part of a record two. */
#include "net/packet.h"

#include <assert.h>
#include <limits.h>

#define HEADER_SIZE 30
#define RECORD_SIZE 6

_Static_assert(HEADER_SIZE + PACKET_RECORDS * RECORD_SIZE <= REMOTE_PACKET_LIMIT, "a packet fits");

static void put(uint8_t **at, uint32_t value, int size)
{
    for (int i = 0; i < size; i++) {
        *(*at)++ = (uint8_t)(value >> i * CHAR_BIT);
    }
}

size_t packet_write(const struct packet *packet, uint8_t bytes[REMOTE_PACKET_LIMIT])
{
    assert(packet->count >= 0 && packet->count <= PACKET_RECORDS);
    assert(packet->lead >= INT8_MIN && packet->lead <= INT8_MAX);
    uint8_t *at = bytes;
    put(&at, (uint32_t)packet->serial, 4);
    put(&at, (uint32_t)packet->received, 4);
    put(&at, (uint32_t)packet->lead, 1);
    put(&at, (uint32_t)packet->pause, 4);
    put(&at, (uint32_t)packet->resume, 4);
    put(&at, (uint32_t)packet->hashed_tick, 4);
    put(&at, packet->hash, 4);
    put(&at, (uint32_t)packet->skipped, 4);
    put(&at, (uint32_t)packet->count, 1);
    for (int i = 0; i < packet->count; i++) {
        put(&at, packet->record[i].buttons, 2);
        put(&at, (uint16_t)packet->record[i].target_x, 2);
        put(&at, (uint16_t)packet->record[i].target_y, 2);
    }
    return (size_t)(at - bytes);
}

static uint32_t take(const uint8_t **at, int size)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint32_t)(*(*at)++) << i * CHAR_BIT;
    }
    return value;
}

static int take_signed(const uint8_t **at, int size)
{
    int sign = 1 << (size * CHAR_BIT - 1);
    return ((int)take(at, size) ^ sign) - sign;
}

static bool take_count(const uint8_t **at, int *count)
{
    uint32_t value = take(at, 4);
    *count = value <= PACKET_COUNT_LIMIT ? (int)value : 0;
    return value <= PACKET_COUNT_LIMIT;
}

static bool take_header(const uint8_t **at, struct packet *packet)
{
    bool is_sound = take_count(at, &packet->serial);
    is_sound &= take_count(at, &packet->received);
    packet->lead = take_signed(at, 1);
    is_sound &= take_count(at, &packet->pause);
    is_sound &= take_count(at, &packet->resume);
    is_sound &= take_count(at, &packet->hashed_tick);
    packet->hash = take(at, 4);
    is_sound &= take_count(at, &packet->skipped);
    packet->count = (int)take(at, 1);
    return is_sound && packet->count <= PACKET_RECORDS;
}

static bool take_record(const uint8_t **at, struct record *record)
{
    record->buttons = (uint16_t)take(at, 2);
    record->target_x = (int16_t)take_signed(at, 2);
    record->target_y = (int16_t)take_signed(at, 2);
    return record_is_valid(*record) && !record_changes_seat(*record);
}

bool packet_read(struct packet *packet, const uint8_t *bytes, size_t size)
{
    const uint8_t *at = bytes;
    *packet = (struct packet){0};
    if (size < HEADER_SIZE || !take_header(&at, packet) ||
        size != HEADER_SIZE + (size_t)packet->count * RECORD_SIZE) {
        return false;
    }
    for (int i = 0; i < packet->count; i++) {
        if (!take_record(&at, &packet->record[i])) {
            return false;
        }
    }
    return true;
}
