/* Plays one side of a network match against another that sends anything: raw bytes, or the packet
 * that an honest side would send with any field changed. Whatever comes, what is confirmed must be
 * what one machine makes of the same records. */
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "net/rollback.h"

#define MOST_TICKS SECONDS(10)
#define LONGEST_STEP 16 /* in ticks, but for a silence */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum deed {
    SEND_HONESTLY,
    SEND_CHANGED,
    SEND_RAW, /* the bytes that follow the step */
    STAY_SILENT,
    PAUSE_HERE,
    RESUME_HERE,
    HANG_UP, /* only late, since nothing is read after it */
    DEED_COUNT,
};

struct step {
    uint8_t deed, ticks;
    uint8_t count; /* of records, or of raw bytes */
    uint8_t field, shift;
    int8_t change;
    uint8_t round_trip_ms;
    uint8_t buttons;
};

static struct match match, straight;
static struct rollback rollback;
static uint8_t inbox[REMOTE_PACKET_LIMIT];
static size_t inbox_size;

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void check_sent(struct remote *remote, const uint8_t *bytes, size_t size)
{
    (void)remote, (void)bytes;
    require(size >= 1 && size <= REMOTE_PACKET_LIMIT);
}

static size_t take_inbox(struct remote *remote, uint8_t bytes[REMOTE_PACKET_LIMIT])
{
    size_t size = inbox_size;
    (void)remote;
    memcpy(bytes, inbox, size);
    inbox_size = 0;
    return size;
}

static void ignore_wish(struct remote *remote, enum remote_wish wish)
{
    (void)remote, (void)wish;
}

static struct record record_of(unsigned buttons)
{
    return record_pack((struct player_input){.move_x = (int)(buttons % 3) - 1,
                                             .action = buttons / 3 % 2,
                                             .aim = buttons / 6 % (AIM_TRACK + 1),
                                             .target = {FIX((int)buttons * 4), FIX((int)buttons)}});
}

static struct record own_record(void *context)
{
    return record_of(((const struct step *)context)->buttons + (unsigned)match.now.tick / 2);
}

/* It keeps within the history, or nearly every packet would be refused for that alone. */
static struct packet honest_packet(struct step step)
{
    int room = rollback.own.hashed_tick + ROLLBACK_HISTORY - rollback.their.records;
    struct packet packet = {.serial = rollback.their_serial + 1,
                            .received = rollback.own.records,
                            .pause = rollback.their.pause,
                            .resume = rollback.their.resume,
                            .hashed_tick = rollback.own.hashed_tick,
                            .hash = (uint32_t)rollback_hash(&rollback, rollback.own.hashed_tick),
                            .skipped = rollback.their.records,
                            .count = step.count % int_clamp(room, 1, PACKET_RECORDS + 1)};
    for (int i = 0; i < packet.count; i++) {
        packet.record[i] = record_of(step.buttons + (unsigned)(packet.skipped + i));
    }
    return packet;
}

static void change_field(struct packet *packet, struct step step)
{
    int *const fields[] = {&packet->serial, &packet->received,    &packet->pause,
                           &packet->resume, &packet->hashed_tick, &packet->skipped};
    packet->count = step.count % (PACKET_RECORDS + 1);
    int *field = fields[step.field % COUNT_OF(fields)];
    int shift = step.shift > INT8_MAX ? step.shift % 32 : 0;
    *field = (int)((uint32_t)*field + ((uint32_t)step.change << shift));
    packet->lead = (int)step.change;
}

/* Returns how many of the bytes it used. What can be read has only one spelling. */
static size_t send_raw(const uint8_t *bytes, size_t size)
{
    struct packet packet;
    uint8_t again[REMOTE_PACKET_LIMIT];
    if (packet_read(&packet, bytes, size)) {
        require(packet_write(&packet, again) == size && memcmp(again, bytes, size) == 0);
    }
    memcpy(inbox, bytes, size);
    inbox_size = size;
    return size;
}

static void check_confirmed(void)
{
    int own_seat = rollback.remote->own_seat;
    while (!rollback.is_alone && straight.now.tick < match.confirmed.tick) {
        int tick = straight.now.tick + 1;
        struct tick_records records;
        require(tick <= rollback.own.records && tick <= rollback.their.records);
        records.seat[own_seat] = rollback.own.record[tick % ROLLBACK_HISTORY];
        records.seat[other_seat(own_seat)] = rollback.their.record[tick % ROLLBACK_HISTORY];
        match_play(&straight, records, &(struct cues){0});
    }
    require(rollback.is_alone || match_hash(&straight) == match_hash(&match));
    require(match.confirmed.seating.seat[own_seat] == OCCUPANT_PERSON);
}

static void run_tick(struct step step)
{
    if (step.deed == SEND_HONESTLY || step.deed == SEND_CHANGED) {
        struct packet packet = honest_packet(step);
        if (step.deed == SEND_CHANGED) {
            change_field(&packet, step);
        }
        inbox_size = packet_write(&packet, inbox);
    }
    rollback_tick(&rollback, own_record, &step, &(struct cues){0});
    check_confirmed();
}

static void start(struct remote *remote, uint8_t choice)
{
    static const struct remote_ops ops = {check_sent, take_inbox, ignore_wish};
    const struct game *game = games[choice / MAX_PLAYERS % game_count];
    struct game_setup setup = {.seating = seats_at_start(game->variants, MAX_PLAYERS, 0)};
    *remote = (struct remote){.ops = &ops, .own_seat = choice % MAX_PLAYERS};
    match_start(&match, game, setup);
    match_start(&straight, game, setup);
    rollback_start(&rollback, &match, remote);
    rollback.countdown = 0;
    inbox_size = 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct remote remote;
    if (size == 0) {
        return 0;
    }
    start(&remote, data[0]);
    int ticks = 0;
    for (size_t at = 1; at + sizeof(struct step) <= size;) {
        struct step step;
        memcpy(&step, data + at, sizeof step);
        at += sizeof step;
        step.deed %= DEED_COUNT;
        remote.round_trip_ms = step.round_trip_ms;
        remote.has_left |= step.deed == HANG_UP && ticks > MOST_TICKS / 2;
        if (step.deed == SEND_RAW) {
            at += send_raw(data + at, step.count < size - at ? step.count : size - at);
        } else if (step.deed == PAUSE_HERE || step.deed == RESUME_HERE) {
            (step.deed == PAUSE_HERE ? rollback_pause : rollback_resume)(&rollback);
        }
        int length = step.deed == STAY_SILENT ? step.ticks : step.ticks % LONGEST_STEP;
        for (int i = 0; i <= length && ticks < MOST_TICKS; i++, ticks++) {
            run_tick(step);
        }
    }
    return 0;
}
