/* The pacing of frames, over a simulated wire. */
#include <string.h>

#include "backends/tty/link.h"
#include "tests/unit/unit.h"

#define MS MICROSECONDS_PER_MS
#define SECOND MICROSECONDS_PER_SECOND
#define TICK (SECOND / TICKS_PER_SECOND)
#define MOST_FRAMES 1024
#define SERIAL_LINE 11520
#define BROADBAND 10000000

struct wire {
    struct link link;
    int64_t bytes_per_second;
    microseconds round_trip, now, free_at;
    microseconds receipts[MOST_FRAMES];
    int asked, answered;
    int frames;
    microseconds longest_queue; /* that a frame has waited behind others */
};

static void send_frame(struct wire *wire, size_t bytes)
{
    microseconds queue = wire->free_at > wire->now ? wire->free_at - wire->now : 0;
    wire->longest_queue = queue > wire->longest_queue ? queue : wire->longest_queue;
    wire->free_at = wire->now + queue + (int64_t)bytes * SECOND / wire->bytes_per_second;
    wire->frames++;
    if (link_send(&wire->link, bytes, wire->now)) {
        wire->receipts[wire->asked++ % MOST_FRAMES] = wire->free_at + wire->round_trip;
    }
}

/* Every fourth frame is ten times the size, as when a scene scrolls by a cell. */
static void play(struct wire *wire, microseconds duration, size_t bytes)
{
    wire->frames = 0;
    wire->longest_queue = 0;
    for (microseconds end = wire->now + duration; wire->now < end; wire->now += TICK) {
        while (wire->answered < wire->asked &&
               wire->receipts[wire->answered % MOST_FRAMES] <= wire->now) {
            link_take_receipt(&wire->link, wire->receipts[wire->answered++ % MOST_FRAMES]);
        }
        if (wire->now >= link_ready_at(&wire->link, wire->now)) {
            send_frame(wire, wire->frames % 4 == 3 ? 10 * bytes : bytes);
        }
    }
}

static struct wire settled_wire(int64_t bytes_per_second, microseconds round_trip)
{
    struct wire wire = {.bytes_per_second = bytes_per_second, .round_trip = round_trip};
    send_frame(&wire, 10);
    play(&wire, 2 * SECOND, 100);
    return wire;
}

TEST(a_distant_fast_link_loses_no_frames)
{
    struct wire wire = settled_wire(BROADBAND, 200 * MS);
    int asked = wire.asked;
    play(&wire, 600 * TICK, 100);
    assert_int_equal(wire.frames, 600);
    assert_in_range(wire.asked - asked, 10, 60);
    assert_int_equal(wire.link.late_frames, 0);
}

TEST(a_slow_link_is_kept_busy_with_no_queue)
{
    for (microseconds round_trip = MS; round_trip < SECOND; round_trip *= 10) {
        struct wire wire = settled_wire(SERIAL_LINE, round_trip);
        play(&wire, 10 * SECOND, 100);
        assert_in_range(wire.longest_queue, 0, 20 * MS);
        assert_in_range(wire.frames, 250, 360);
        assert_in_range(link_bytes_per_second(&wire.link), SERIAL_LINE * 0.9, SERIAL_LINE * 1.1);
    }
}

TEST(the_pace_follows_a_change_of_speed)
{
    struct wire wire = settled_wire(BROADBAND, 10 * MS);
    wire.bytes_per_second = SERIAL_LINE;
    play(&wire, 2 * SECOND, 100);
    play(&wire, 2 * SECOND, 100);
    assert_in_range(wire.longest_queue, 0, 20 * MS);
    wire.bytes_per_second = BROADBAND;
    play(&wire, 2 * SECOND, 100);
    play(&wire, 60 * TICK, 100);
    assert_int_equal(wire.frames, 60);
}

TEST(a_stall_stops_the_frames_and_is_noticed)
{
    struct wire wire = settled_wire(BROADBAND, MS);
    microseconds began = wire.now;
    wire.free_at = began + 5 * SECOND;
    play(&wire, 4 * SECOND, 100);
    assert_in_range(wire.frames, 1, 20);
    assert_in_range(link_stalls_at(&wire.link), began + LINK_STALL, began + 2 * SECOND);
    play(&wire, 2 * SECOND, 100);
    play(&wire, 60 * TICK, 100);
    assert_int_equal(wire.frames, 60);
}

TEST(a_terminal_that_never_answers_is_never_waited_for)
{
    struct wire wire = settled_wire(BROADBAND, 1000LL * SECOND);
    play(&wire, 60 * TICK, 100);
    assert_int_equal(wire.frames, 60);
    assert_true(link_stalls_at(&wire.link) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_fast_link_loses_no_frames),
        cmocka_unit_test(a_slow_link_is_kept_busy_with_no_queue),
        cmocka_unit_test(the_pace_follows_a_change_of_speed),
        cmocka_unit_test(a_stall_stops_the_frames_and_is_noticed),
        cmocka_unit_test(a_terminal_that_never_answers_is_never_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
