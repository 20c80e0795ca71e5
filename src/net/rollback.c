#include "net/rollback.h"

#include <assert.h>
#include <string.h>

#define PATIENCE MILLISECONDS(REMOTE_PATIENCE_MS)
/* Between packets that have no news. */
#define IDLE_TICKS 8

void rollback_start(struct rollback *rollback, struct match *match, struct remote *remote)
{
    assert(match->now.tick == 0 && seating_people(match->setup.seating) == MAX_PLAYERS);
    *rollback = (struct rollback){
        .match = match, .remote = remote, .countdown = ROLLBACK_COUNTDOWN, .delay = 1};
    rollback->hash[0] = match_hash(match);
    match->remote_seat = other_seat(remote->own_seat);
}

static void add_record(struct side *side, struct record record)
{
    side->record[++side->records % ROLLBACK_HISTORY] = record;
}

/* Beyond the latest, it is a guess. */
static struct record record_for(const struct side *side, int tick)
{
    assert(tick > side->records - ROLLBACK_HISTORY);
    struct record known = side->record[int_min(tick, side->records) % ROLLBACK_HISTORY];
    return tick <= side->records ? known : record_held(known);
}

static struct tick_records records_for(const struct rollback *rollback, int tick)
{
    struct tick_records records;
    records.seat[rollback->remote->own_seat] = record_for(&rollback->own, tick);
    records.seat[rollback->match->remote_seat] =
        rollback->is_alone ? record_pack((struct player_input){.stand_in = true})
                           : record_for(&rollback->their, tick);
    return records;
}

static int lead_of(const struct rollback *rollback)
{
    int lead = rollback->match->now.tick - rollback->their.records;
    return rollback->phase == ROLLBACK_PLAYING ? int_clamp(lead, INT8_MIN, INT8_MAX) : 0;
}

/* Pauses are numbered. One lasts until both sides have resumed from it, or from a later one. */

static int latest_pause(const struct rollback *rollback)
{
    return int_max(rollback->own.pause, rollback->their.pause);
}

static bool is_holding_play(const struct rollback *rollback, const struct side *side)
{
    return side->pause > rollback->own.resume ||
           (side->pause > rollback->their.resume && !rollback->is_alone);
}

bool rollback_is_paused(const struct rollback *rollback)
{
    return rollback->phase == ROLLBACK_PLAYING && (is_holding_play(rollback, &rollback->own) ||
                                                   is_holding_play(rollback, &rollback->their));
}

bool rollback_has_resumed(const struct rollback *rollback, const struct side *side)
{
    return side->resume >= latest_pause(rollback);
}

void rollback_pause(struct rollback *rollback)
{
    rollback->own.pause = latest_pause(rollback) + 1;
}

void rollback_resume(struct rollback *rollback)
{
    rollback->own.resume = latest_pause(rollback);
}

/* A side that pauses gives no more records, so both know where to stop. */
static int last_tick_to_play(const struct rollback *rollback)
{
    int last = rollback->match->confirmed.report.over ? rollback->match->confirmed.tick : INT32_MAX;
    if (is_holding_play(rollback, &rollback->own)) {
        last = int_min(last, rollback->own.records);
    }
    if (is_holding_play(rollback, &rollback->their)) {
        last = int_min(last, rollback->their.records);
    }
    return int_max(last, rollback->match->confirmed.tick);
}

/* Whether a side that keeps to the rules could have sent it, given what has gone before. */
static bool is_possible(const struct rollback *rollback, const struct packet *packet)
{
    int records = packet->skipped + packet->count;
    return packet->received >= rollback->acknowledged &&
           packet->received <= rollback->own.records &&
           packet->skipped <= rollback->their.records && records >= rollback->their.records &&
           records < rollback->own.hashed_tick + ROLLBACK_HISTORY &&
           packet->hashed_tick <= int_min(records, packet->received) &&
           packet->pause >= rollback->their.pause && packet->resume >= rollback->their.resume &&
           packet->resume <= int_max(packet->pause, rollback->own.pause);
}

static void take_packet(struct rollback *rollback, const struct packet *packet)
{
    struct side *their = &rollback->their;
    for (int i = their->records - packet->skipped; i < packet->count; i++) {
        add_record(their, packet->record[i]);
    }
    their->pause = packet->pause;
    their->resume = packet->resume;
    if (rollback->unchecked.tick == 0) {
        rollback->unchecked.tick = packet->hashed_tick;
        rollback->unchecked.hash = packet->hash;
    }
    rollback->acknowledged = packet->received;
    rollback->their_serial = packet->serial;
    rollback->silent_ticks = 0;
    rollback->packets_heard++;
}

static void receive(struct rollback *rollback)
{
    struct remote *remote = rollback->remote;
    uint8_t bytes[REMOTE_PACKET_LIMIT];
    struct packet packet;
    int their_lead = 0;
    rollback->silent_ticks++;
    for (size_t size; (size = remote->ops->receive(remote, bytes)) > 0;) {
        if (packet_read(&packet, bytes, size) && packet.serial > rollback->their_serial &&
            is_possible(rollback, &packet)) {
            take_packet(rollback, &packet);
            their_lead = packet.lead;
        }
    }
    if (rollback->silent_ticks == 0) {
        pace_note_leads(&rollback->pace, rollback->sent.lead, their_lead);
    }
}

static void correct(struct rollback *rollback, struct cues *cues)
{
    struct match *match = rollback->match;
    for (int tick = match->confirmed.tick + 1; tick <= match->now.tick; tick++) {
        match_amend(match, tick, records_for(rollback, tick));
    }
    if (match->first_amended > 0) {
        rollback->rollbacks++;
        easing_replay(&rollback->easing, match, cues);
    }
}

/* Tick by tick, so that both sides hash the same ones, and stop at the same one. */
static void confirm(struct rollback *rollback)
{
    struct match *match = rollback->match;
    while (match->confirmed.tick < int_min(match->now.tick, rollback->their.records) &&
           !match->confirmed.report.over) {
        match_confirm(match, match->confirmed.tick + 1);
        rollback->own.hashed_tick = match->confirmed.tick;
        rollback->hash[match->confirmed.tick % ROLLBACK_HISTORY] = match_hash(match);
    }
}

uint64_t rollback_hash(const struct rollback *rollback, int tick)
{
    assert(tick <= rollback->own.hashed_tick &&
           tick > rollback->own.hashed_tick - ROLLBACK_HISTORY);
    return rollback->hash[tick % ROLLBACK_HISTORY];
}

static void check_hash(struct rollback *rollback)
{
    int tick = rollback->unchecked.tick;
    if (tick > rollback->own.hashed_tick) {
        /* If our game has ended, theirs has gone on past that. */
        rollback->phase =
            rollback->match->confirmed.report.over ? ROLLBACK_DESYNCED : rollback->phase;
        return;
    }
    rollback->unchecked.tick = 0;
    if (tick == 0 || tick <= rollback->own.hashed_tick - ROLLBACK_HISTORY) {
        return;
    }
    if ((uint32_t)rollback_hash(rollback, tick) == rollback->unchecked.hash) {
        rollback->their.hashed_tick = tick;
    } else {
        rollback->phase = ROLLBACK_DESYNCED;
        rollback->own.hashed_tick = tick; /* so that they find it too */
    }
}

int rollback_quiet_ticks(const struct rollback *rollback)
{
    return rollback->is_alone ? 0 : int_max(rollback->silent_ticks, rollback->stuck_ticks);
}

/* Nothing will come to say that our last guesses were wrong, so they stand. */
static void go_on_alone(struct rollback *rollback)
{
    struct match *match = rollback->match;
    rollback->remote->ops->wish(rollback->remote, WISH_LEAVE);
    rollback->is_alone = true;
    rollback->their.pause = 0;
    if (rollback->phase == ROLLBACK_PLAYING) {
        rollback->countdown = ROLLBACK_COUNTDOWN;
        match_confirm(match, match->now.tick);
    }
}

/* One record a tick, but none while the delay shrinks, and a repeat when it grows. */
static void add_own_records(struct rollback *rollback, rollback_input *input, void *context)
{
    struct side *own = &rollback->own;
    if (!rollback->keeps_delay) {
        int round_trip_ms = rollback->remote->round_trip_ms;
        rollback->delay = rollback->is_alone ? 0 : pace_delay(rollback->delay, round_trip_ms);
    }
    int wanted = rollback->match->now.tick + 1 + rollback->delay;
    if (own->records >= wanted || is_holding_play(rollback, own)) {
        return;
    }
    add_record(own, input(context));
    assert(!record_changes_seat(record_for(own, own->records)));
    while (own->records < wanted) {
        add_record(own, record_for(own, own->records + 1));
    }
}

static bool must_wait(const struct rollback *rollback)
{
    const struct match *match = rollback->match;
    int unacknowledged = match->now.tick + 1 + LONGEST_DELAY - rollback->acknowledged;
    return match->now.tick - match->confirmed.tick == MATCH_WINDOW ||
           unacknowledged > PACKET_RECORDS;
}

static void step(struct rollback *rollback, rollback_input *input, void *context, struct cues *cues)
{
    struct match *match = rollback->match;
    add_own_records(rollback, input, context);
    match_step(match, records_for(rollback, match->now.tick + 1), cues);
    if (rollback->is_alone) {
        match_confirm(match, match->now.tick);
    }
}

/* False if it is held up by the other side. */
static bool play_on(struct rollback *rollback, rollback_input *input, void *context,
                    struct cues *cues)
{
    struct match *match = rollback->match;
    bool is_paused = rollback_is_paused(rollback);
    rollback->countdown = is_paused ? ROLLBACK_COUNTDOWN : rollback->countdown;
    if (match->now.tick >= last_tick_to_play(rollback)) {
        return !match->confirmed.report.over;
    }
    if (rollback->their_serial == 0 && !rollback->is_alone) {
        return false;
    }
    if (rollback->countdown > 0 && !is_paused) {
        rollback->countdown--;
    } else if (!rollback->is_alone && must_wait(rollback)) {
        rollback->waits++;
        return false;
    } else if (!rollback->is_alone && pace_yields(&rollback->pace)) {
        rollback->waits++;
    } else {
        step(rollback, input, context, cues);
    }
    return true;
}

static struct packet next_packet(const struct rollback *rollback)
{
    const struct side *own = &rollback->own;
    struct packet packet = {.serial = rollback->sent.serial,
                            .received = rollback->their.records,
                            .lead = lead_of(rollback),
                            .pause = own->pause,
                            .resume = own->resume,
                            .hashed_tick = own->hashed_tick,
                            .hash = (uint32_t)rollback_hash(rollback, own->hashed_tick),
                            .skipped = rollback->acknowledged,
                            .count = own->records - rollback->acknowledged};
    assert(packet.count <= PACKET_RECORDS);
    for (int i = 0; i < packet.count; i++) {
        packet.record[i] = record_for(own, packet.skipped + 1 + i);
    }
    return packet;
}

static void send_packet(struct rollback *rollback)
{
    struct packet packet = next_packet(rollback);
    bool is_idle = rollback->phase != ROLLBACK_PLAYING || rollback_is_paused(rollback);
    bool has_news = memcmp(&packet, &rollback->sent, sizeof packet) != 0;
    if (is_idle && !has_news && ++rollback->ticks_since_sent < IDLE_TICKS) {
        return;
    }
    uint8_t bytes[REMOTE_PACKET_LIMIT];
    packet.serial++;
    rollback->sent = packet;
    rollback->ticks_since_sent = 0;
    rollback->remote->ops->send(rollback->remote, bytes, packet_write(&packet, bytes));
}

/* Correcting comes before any waiting, since it is what makes room in the window. */
static void catch_up(struct rollback *rollback, struct cues *cues)
{
    struct match *match = rollback->match;
    correct(rollback, cues);
    confirm(rollback);
    match_rewind(match, int_min(match->now.tick, last_tick_to_play(rollback)));
    check_hash(rollback);
}

static bool has_result(const struct rollback *rollback)
{
    const struct match *match = rollback->match;
    return match->confirmed.report.over &&
           (rollback->is_alone || rollback->their.hashed_tick == match->confirmed.tick);
}

void rollback_tick(struct rollback *rollback, rollback_input *input, void *context,
                   struct cues *cues)
{
    easing_tick(&rollback->easing);
    if (!rollback->is_alone) {
        receive(rollback);
        if (rollback->phase == ROLLBACK_PLAYING) {
            catch_up(rollback, cues);
        }
        if (rollback->remote->has_left || rollback_quiet_ticks(rollback) >= PATIENCE) {
            go_on_alone(rollback);
        }
    }
    bool is_playing = rollback->phase == ROLLBACK_PLAYING;
    bool is_stuck = is_playing && !play_on(rollback, input, context, cues);
    rollback->stuck_ticks = is_stuck ? rollback->stuck_ticks + 1 : 0;
    if (is_playing && has_result(rollback)) {
        rollback->phase = ROLLBACK_OVER;
    }
    if (!rollback->is_alone) {
        send_packet(rollback);
    }
}
