/* The pacing of frames and the choice of look, over a simulated link. */
#include "backends/tty/looks.h"
#include "core/rng.h"
#include "tests/unit/unit.h"

#define MS ((microseconds)MICROSECONDS_PER_MS)
#define SECOND ((microseconds)MICROSECONDS_PER_SECOND)
#define TICK (SECOND / TICKS_PER_SECOND)
#define SEEDS SAMPLE(5)
#define MOST_ANSWERS 4096

/* In bytes a second. */
#define SERIAL_LINE 11520
#define POOR_WIFI 60000
#define BROADBAND 10000000

#define SMALL_WINDOW ((struct size){80, 24})
#define LARGE_WINDOW ((struct size){200, 56})

static const struct terminfo terminfo = {
    .ansi = true,
    .unicode = true,
    .colours = {.deepest = DEPTH_FULL},
    .ink = {[COLOUR_BLACK] = {"\033[38;5;16m"}},
    .paper = {[COLOUR_BLACK] = {"\033[48;5;16m"}},
};

static struct terminfo terminfo_with_images(void)
{
    struct terminfo with_images = terminfo;
    with_images.traits = (struct traits){.complete = true, .sixel = true};
    with_images.cell = (struct size){10, 21};
    return with_images;
}

/* The mean of a scrolling game's frames. */
static const int frame_bytes[RICHNESS_COUNT] = {
    [RICHNESS_PIXELS] = 30000,     [RICHNESS_MOSAIC] = 8000, [RICHNESS_FULL_COLOUR] = 1100,
    [RICHNESS_BASIC_COLOUR] = 770, [RICHNESS_BOLD] = 650,    [RICHNESS_BARE] = 520,
};

struct conditions {
    int64_t speed;
    microseconds round_trip, jitter;
    microseconds burst; /* how much of a rest it makes up for */
    int creep;          /* milliseconds that the round trip gains at each tick */
    int lost_percent, doubled_percent;
    bool even_frames; /* all of one size, which tells least about the link */
    bool quiet;       /* little moves, so frames are tiny */
    bool no_marks;    /* the terminal does not report its cursor */
    bool images;      /* it shows them */
};

struct answer {
    microseconds time;
    int mark; /* 0 for a receipt */
};

/* Of one spell of play. */
struct outcome {
    int frames, questions, stalls, restorations;
    int percent; /* of the ticks that got a frame */
    int64_t bytes;
    microseconds longest_queue; /* that a frame waited behind others */
    enum richness plainest;
};

static struct {
    struct conditions is;
    struct terminfo terminfo;
    struct link link;
    struct looks looks;
    struct rng rng;
    microseconds now, wire_free_at, last_answer;
    struct answer answers[MOST_ANSWERS];
    int answers_made, answers_heard;
    bool owes_frame, must_repaint, paused;
    struct outcome outcome;
} run;

static void answer(microseconds time, int mark)
{
    bool lost = rng_chance(&run.rng, run.is.lost_percent);
    bool doubled = rng_chance(&run.rng, run.is.doubled_percent);
    run.last_answer = later_of(run.last_answer, time);
    for (int copies = lost ? 0 : 1 + doubled; copies > 0; copies--) {
        assert_true(run.answers_made - run.answers_heard < MOST_ANSWERS);
        run.answers[run.answers_made++ % MOST_ANSWERS] = (struct answer){run.last_answer, mark};
    }
}

static void carry(int bytes, struct link_request request)
{
    run.outcome.longest_queue = later_of(run.outcome.longest_queue, run.wire_free_at - run.now);
    run.outcome.bytes += bytes;
    run.outcome.questions += request.receipt;
    run.wire_free_at =
        later_of(run.wire_free_at, run.now - run.is.burst) + bytes * SECOND / run.is.speed;
    microseconds time = later_of(run.wire_free_at, run.now) + run.is.round_trip +
                        rng_between(&run.rng, 0, (int)run.is.jitter);
    if (request.receipt) {
        answer(time, 0);
    }
    if (request.mark != 0 && !run.is.no_marks) {
        answer(time, request.mark);
    }
}

static void send_frame(void)
{
    int bytes = frame_bytes[run.looks.richness];
    if (run.must_repaint) {
        bytes *= 4;
    } else if (run.is.quiet) {
        bytes = rng_between(&run.rng, 20, 50);
    } else if (!run.is.even_frames) {
        bytes = rng_between(&run.rng, bytes / 2, bytes * 3 / 2);
    }
    looks_note_frame(&run.looks, &run.link, (size_t)bytes);
    carry(bytes, link_send(&run.link, (size_t)bytes, run.now));
    run.outcome.frames++;
    run.owes_frame = false;
    run.must_repaint = false;
}

static void hear_answers(void)
{
    for (; run.answers_heard < run.answers_made; run.answers_heard++) {
        struct answer heard = run.answers[run.answers_heard % MOST_ANSWERS];
        if (heard.time > run.now) {
            return;
        }
        if (heard.mark == 0) {
            link_take_receipt(&run.link, run.now);
        } else {
            link_take_mark(&run.link, heard.mark);
        }
    }
}

/* What the connection does each time that it wakes. */
static void wake(void)
{
    hear_answers();
    if (run.now >= link_asks_at(&run.link)) {
        carry(4, link_ask(&run.link, run.now));
    }
    if (looks_suit_link(&run.looks, &run.link, run.now)) {
        enum richness before = run.looks.richness;
        looks_choose(&run.looks, run.looks.window);
        run.must_repaint = true;
        run.outcome.restorations += run.looks.richness < before;
    }
    if (run.looks.richness > run.outcome.plainest) {
        run.outcome.plainest = run.looks.richness;
    }
    run.outcome.stalls += run.now >= link_stalls_at(&run.link);
    if (run.owes_frame && run.now >= link_ready_at(&run.link, run.now)) {
        send_frame();
    }
}

static struct outcome play(microseconds duration)
{
    run.outcome = (struct outcome){0};
    for (microseconds end = run.now + duration; run.now < end; run.now += MS) {
        if (run.now % TICK < MS) {
            run.owes_frame |= !run.paused;
            run.is.round_trip += run.is.creep * MS;
        }
        wake();
    }
    run.outcome.percent = (int)(run.outcome.frames * TICK * 100 / duration);
    return run.outcome;
}

static void start(int seed, struct size window, struct conditions conditions)
{
    run = (__typeof__(run)){
        .is = conditions, .rng = rng_seeded((uint32_t)seed), .now = SECOND, .must_repaint = true};
    run.terminfo = conditions.images ? terminfo_with_images() : terminfo;
    looks_open(&run.looks, &run.terminfo, LOOK_AUTO);
    looks_choose(&run.looks, window);
    carry(100, link_send(&run.link, 100, run.now));
    run.paused = !looks_are_ascii(&run.looks); /* blocks wait for the first answer */
    while (run.paused && !run.link.answers) {
        play(MS);
    }
    run.paused = false;
}

static void check_it_keeps_up(microseconds duration, int least_percent)
{
    enum richness richness = run.looks.richness;
    struct outcome outcome = play(duration);
    assert_between(outcome.percent, least_percent, 101);
    assert_int_equal(outcome.plainest, richness);
    assert_int_equal(outcome.stalls, 0);
    assert_int_equal(run.looks.affordable, RICHNESS_PIXELS);
}

/* Runs a trial on each seed, in each look, with frames of each kind. */
static void try_all(void (*trial)(void), struct conditions conditions)
{
    for (int seed = 0; seed < 4 * SEEDS; seed++) {
        conditions.even_frames = seed % 4 >= 2;
        start(seed, seed % 2 == 0 ? SMALL_WINDOW : LARGE_WINDOW, conditions);
        trial();
    }
}

static const struct conditions good = {.speed = BROADBAND, .round_trip = 20 * MS};

static void steady_delay(void)
{
    play(2 * SECOND);
    check_it_keeps_up(2 * SECOND, 99);
}

TEST(delay_alone_costs_nothing)
{
    for (microseconds round_trip = MS; round_trip < SECOND; round_trip *= 5) {
        try_all(steady_delay, (struct conditions){.speed = BROADBAND, .round_trip = round_trip});
    }
}

static void rises_and_falls(void)
{
    static const int round_trips[] = {100, 20, 300, 150, 1, 80, 500, 20};
    play(SECOND);
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        run.is.round_trip = round_trips[i] * MS;
        check_it_keeps_up(3 * SECOND, 80);
    }
    run.is.creep = 1;
    check_it_keeps_up(5 * SECOND, 80);
}

TEST(a_delay_that_changes_costs_no_colour_and_few_frames)
{
    try_all(rises_and_falls, good);
}

static void jitter(void)
{
    play(SECOND);
    run.is.round_trip = 150 * MS;
    run.is.jitter = 80 * MS;
    check_it_keeps_up(8 * SECOND, 80);
    run.is.jitter = 160 * MS;
    check_it_keeps_up(8 * SECOND, 60);
    run.is.round_trip = MS;
    check_it_keeps_up(8 * SECOND, 60);
}

TEST(jitter_costs_no_colour)
{
    try_all(jitter, good);
}

/* A key makes the arcade want a frame, as every tick here does. */
static void outages(void)
{
    play(SECOND);
    enum richness richness = run.looks.richness;
    for (microseconds length = 250 * MS; length <= 8 * SECOND; length *= 2) {
        run.wire_free_at = run.now + length;
        struct outcome outcome = play(length);
        assert_between(outcome.frames, 0, 20);
        assert_int_equal(outcome.stalls > 0, length >= 2 * SECOND);
        assert_int_equal(play(100 * MS).plainest, richness);
        check_it_keeps_up(2 * SECOND, 80);
    }
}

TEST(an_outage_stops_the_frames_and_is_then_forgotten)
{
    try_all(outages, good);
    try_all(outages, (struct conditions){.speed = BROADBAND, .round_trip = MS});
}

static void unreliable_answers(void)
{
    play(SECOND);
    run.is.lost_percent = 5;
    check_it_keeps_up(5 * SECOND, 80);
    run.is.doubled_percent = 5;
    check_it_keeps_up(5 * SECOND, 80);
    run.is.lost_percent = 0;
    check_it_keeps_up(5 * SECOND, 80);
}

TEST(lost_and_doubled_answers_cost_no_colour)
{
    for (microseconds round_trip = MS; round_trip < 200 * MS; round_trip *= 12) {
        try_all(unreliable_answers,
                (struct conditions){.speed = BROADBAND, .round_trip = round_trip});
    }
}

static void silence(void)
{
    play(SECOND);
    run.is.lost_percent = 100;
    play(run.is.no_marks ? TICK : 3 * SECOND);
    run.is.lost_percent = 0;
    play(2 * SECOND);
    check_it_keeps_up(2 * SECOND, 95);
    run.paused = true;
    play(2 * SECOND);
    assert_true(link_asks_at(&run.link) == NEVER);
}

TEST(an_answer_that_never_comes_is_asked_for_again)
{
    try_all(silence, good);
    try_all(silence, (struct conditions){.speed = BROADBAND, .round_trip = MS, .no_marks = true});
}

static void slow_link(void)
{
    play(20 * SECOND);
    struct outcome outcome = play(10 * SECOND);
    assert_between(outcome.longest_queue, 0, 40 * MS + run.is.round_trip / 2 + 2 * run.is.jitter);
    assert_between(outcome.bytes, run.is.speed * 7, run.is.speed * 11);
    assert_int_equal(outcome.restorations, 0);
    assert_int_equal(outcome.stalls, 0);
    assert_between(run.looks.richness, RICHNESS_BASIC_COLOUR, RICHNESS_BARE);
}

TEST(a_slow_link_is_kept_busy_with_no_queue)
{
    for (microseconds round_trip = MS; round_trip < SECOND; round_trip *= 10) {
        try_all(slow_link, (struct conditions){.speed = SERIAL_LINE, .round_trip = round_trip});
    }
    try_all(slow_link,
            (struct conditions){.speed = SERIAL_LINE, .round_trip = 50 * MS, .jitter = 40 * MS});
}

static void quiet_spells(void)
{
    play(20 * SECOND);
    for (int i = 0; i < 3; i++) {
        run.is.quiet = true;
        play(SECOND << i);
        run.is.quiet = false;
        assert_between(play(3 * SECOND).longest_queue, 0, 400 * MS);
    }
}

TEST(tiny_frames_do_not_make_a_slow_link_pass_for_a_fast_one)
{
    try_all(quiet_spells,
            (struct conditions){.speed = SERIAL_LINE, .round_trip = MS, .burst = 5 * MS});
}

static void slows_and_recovers(void)
{
    static const int speeds[] = {SERIAL_LINE, POOR_WIFI, SERIAL_LINE};
    play(SECOND);
    enum richness richness = run.looks.richness;
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        run.is.speed = speeds[i];
        play(15 * SECOND);
        bool too_slow = frame_bytes[richness] * SECOND / run.is.speed > 60 * MS;
        assert_int_equal(run.looks.richness > richness, too_slow);
        run.is.speed = BROADBAND;
        play(5 * SECOND);
        assert_int_equal(run.looks.richness, richness);
        assert_between(play(2 * SECOND).percent, 80, 100);
    }
}

/* The heaviest jitter hides the speed for longer. */
static void recovers_after_a_long_spell(void)
{
    play(SECOND);
    enum richness richness = run.looks.richness;
    run.is.speed = SERIAL_LINE;
    assert_between(play(30 * SECOND).restorations, 0, 2);
    run.is.speed = BROADBAND;
    play(run.is.jitter < 160 * MS ? 5 * SECOND : 6 * SECOND);
    assert_int_equal(run.looks.richness, richness);
}

TEST(the_look_comes_back_within_five_seconds_of_the_link)
{
    try_all(slows_and_recovers, good);
    try_all(slows_and_recovers,
            (struct conditions){.speed = BROADBAND, .round_trip = 60 * MS, .jitter = 20 * MS});
    try_all(recovers_after_a_long_spell,
            (struct conditions){.speed = BROADBAND, .round_trip = 150 * MS, .jitter = 80 * MS});
    try_all(recovers_after_a_long_spell,
            (struct conditions){.speed = BROADBAND, .round_trip = 150 * MS, .jitter = 160 * MS});
}

static void keeps_its_pixels(void)
{
    play(2 * SECOND);
    assert_int_equal(run.looks.richness, RICHNESS_PIXELS);
    check_it_keeps_up(2 * SECOND, 99);
}

TEST(pixels_stay_on_a_fast_link_however_distant)
{
    for (microseconds round_trip = MS; round_trip < SECOND; round_trip *= 5) {
        try_all(keeps_its_pixels,
                (struct conditions){.speed = BROADBAND, .round_trip = round_trip, .images = true});
    }
}

/* It takes 30 ms over each image. */
static void busy_terminal(void)
{
    play(3 * SECOND);
    struct outcome outcome = play(5 * SECOND);
    assert_int_equal(outcome.plainest, RICHNESS_PIXELS);
    assert_between(outcome.percent, 40, 60);
    assert_between(outcome.longest_queue, 0, 40 * MS);
}

TEST(a_terminal_that_cannot_keep_up_with_pixels_loses_frames_and_has_no_lag)
{
    try_all(busy_terminal, (struct conditions){.speed = 1000000, .round_trip = MS, .images = true});
}

TEST(pixels_go_on_a_slow_link_and_come_back)
{
    try_all(slows_and_recovers,
            (struct conditions){.speed = BROADBAND, .round_trip = 20 * MS, .images = true});
    try_all(slow_link,
            (struct conditions){.speed = SERIAL_LINE, .round_trip = 10 * MS, .images = true});
}

TEST(a_terminal_that_answers_at_once_is_seldom_asked)
{
    start(1, SMALL_WINDOW, (struct conditions){.speed = BROADBAND, .round_trip = MS});
    play(SECOND);
    assert_between(play(10 * SECOND).questions, 10, 50);
}

TEST(a_terminal_that_never_answers_is_never_waited_for)
{
    start(1, SMALL_WINDOW, (struct conditions){.speed = BROADBAND, .lost_percent = 100});
    check_it_keeps_up(10 * SECOND, 99);
    assert_true(link_asks_at(&run.link) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(delay_alone_costs_nothing),
        cmocka_unit_test(a_delay_that_changes_costs_no_colour_and_few_frames),
        cmocka_unit_test(jitter_costs_no_colour),
        cmocka_unit_test(an_outage_stops_the_frames_and_is_then_forgotten),
        cmocka_unit_test(lost_and_doubled_answers_cost_no_colour),
        cmocka_unit_test(an_answer_that_never_comes_is_asked_for_again),
        cmocka_unit_test(a_slow_link_is_kept_busy_with_no_queue),
        cmocka_unit_test(tiny_frames_do_not_make_a_slow_link_pass_for_a_fast_one),
        cmocka_unit_test(the_look_comes_back_within_five_seconds_of_the_link),
        cmocka_unit_test(pixels_stay_on_a_fast_link_however_distant),
        cmocka_unit_test(a_terminal_that_cannot_keep_up_with_pixels_loses_frames_and_has_no_lag),
        cmocka_unit_test(pixels_go_on_a_slow_link_and_come_back),
        cmocka_unit_test(a_terminal_that_answers_at_once_is_seldom_asked),
        cmocka_unit_test(a_terminal_that_never_answers_is_never_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
