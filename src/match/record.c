#include "match/record.h"

#include <assert.h>

#define TARGET_STEP (FIX_ONE / 16)

enum {
    BIT_LEFT = 1 << 0,
    BIT_RIGHT = 1 << 1,
    BIT_UP = 1 << 2,
    BIT_DOWN = 1 << 3,
    BIT_ACTION = 1 << 4,
    BIT_JUMP = 1 << 5,
    BIT_JOIN = 1 << 6,
    BIT_LEAVE = 1 << 7,
    BIT_AIM_BEGIN = 1 << 8,
    BIT_AIM_TRACK = 1 << 9,
    BIT_STAND_IN = 1 << 10,
    ALL_BITS = (1 << 11) - 1,
    MOVE_BITS = BIT_LEFT | BIT_RIGHT | BIT_UP | BIT_DOWN,
    SEAT_BITS = BIT_JOIN | BIT_LEAVE | BIT_STAND_IN,
    AIM_BITS = BIT_AIM_BEGIN | BIT_AIM_TRACK,
};

_Static_assert(FIX(TARGET_LIMIT) / TARGET_STEP == INT16_MAX + 1, "a target fills 16 bits");

static int16_t pack_coordinate(fix value)
{
    int steps = floor_div((int64_t)value + TARGET_STEP / 2, TARGET_STEP);
    return (int16_t)int_clamp(steps, -INT16_MAX, INT16_MAX);
}

static unsigned bit_if(bool condition, unsigned bit)
{
    return condition ? bit : 0;
}

struct record record_pack(struct player_input input)
{
    unsigned buttons = bit_if(input.move_x < 0, BIT_LEFT) | bit_if(input.move_x > 0, BIT_RIGHT);
    buttons |= bit_if(input.move_y < 0, BIT_UP) | bit_if(input.move_y > 0, BIT_DOWN);
    buttons |= bit_if(input.action, BIT_ACTION) | bit_if(input.jump, BIT_JUMP);
    buttons |= bit_if(input.join, BIT_JOIN) | bit_if(input.leave, BIT_LEAVE);
    buttons |= bit_if(input.stand_in, BIT_STAND_IN);
    buttons |= bit_if(input.aim == AIM_BEGIN, BIT_AIM_BEGIN);
    buttons |= bit_if(input.aim == AIM_TRACK, BIT_AIM_TRACK);

    struct record record = {.buttons = (uint16_t)buttons};
    if (input.aim != AIM_NONE) {
        record.target_x = pack_coordinate(input.target.x);
        record.target_y = pack_coordinate(input.target.y);
    }
    return record;
}

static bool has(struct record record, unsigned bits)
{
    return (record.buttons & bits) == bits;
}

bool record_is_valid(struct record record)
{
    bool contradicts = has(record, BIT_LEFT | BIT_RIGHT) || has(record, BIT_UP | BIT_DOWN) ||
                       has(record, AIM_BITS);
    if (contradicts || record.buttons > ALL_BITS) {
        return false;
    }
    if ((record.buttons & AIM_BITS) == 0) {
        return record.target_x == 0 && record.target_y == 0;
    }
    return record.target_x != INT16_MIN && record.target_y != INT16_MIN;
}

struct player_input record_unpack(struct record record)
{
    assert(record_is_valid(record));
    struct player_input input = {
        .move_x = has(record, BIT_RIGHT) - has(record, BIT_LEFT),
        .move_y = has(record, BIT_DOWN) - has(record, BIT_UP),
        .action = has(record, BIT_ACTION),
        .jump = has(record, BIT_JUMP),
        .join = has(record, BIT_JOIN),
        .leave = has(record, BIT_LEAVE),
        .stand_in = has(record, BIT_STAND_IN),
        .target = {record.target_x * TARGET_STEP, record.target_y * TARGET_STEP},
    };
    if (has(record, BIT_AIM_BEGIN)) {
        input.aim = AIM_BEGIN;
    } else if (has(record, BIT_AIM_TRACK)) {
        input.aim = AIM_TRACK;
    }
    return input;
}

bool record_changes_seat(struct record record)
{
    return (record.buttons & SEAT_BITS) != 0;
}

struct record record_held(struct record record)
{
    unsigned aim = bit_if((record.buttons & AIM_BITS) != 0, BIT_AIM_TRACK);
    record.buttons = (uint16_t)((record.buttons & MOVE_BITS) | aim);
    return record;
}
