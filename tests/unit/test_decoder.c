#include <stdio.h>
#include <string.h>

#include "backends/tty/decoder.h"
#include "system/keynames.h"
#include "tests/unit/unit.h"

#define CSI "\033["
#define KITTY_ON CSI "?11u"
#define MS MICROSECONDS_PER_MS

static struct decoder decoder;
static struct event_queue queue;
static microseconds now;

static int reset(void **state)
{
    (void)state;
    decoder = (struct decoder){.window = {80, 24}};
    queue.count = 0;
    now = 0;
    return 0;
}

static void feed(const char *bytes)
{
    decoder_feed(&decoder, (const uint8_t *)bytes, strlen(bytes), now, &queue);
}

static void wait_for(microseconds time)
{
    now += time;
    decoder_expire(&decoder, now, &queue);
}

static void describe(FILE *out, const struct event *event)
{
    static const char *const prefix[EVENT_CLOSED + 1] = {
        [EVENT_KEY_TYPED] = "",      [EVENT_KEY_DOWN] = "+",          [EVENT_KEY_UP] = "-",
        [EVENT_MOUSE_MOVE] = "move", [EVENT_MOUSE_CLICK] = "click",   [EVENT_HIDDEN] = "hidden",
        [EVENT_EXPOSED] = "exposed", [EVENT_INTERRUPT] = "interrupt", [EVENT_SUSPEND] = "suspend",
    };
    fprintf(out, " %s", prefix[event->kind]);
    if (event->kind <= EVENT_KEY_UP) {
        fputs(key_name(event->code).text, out);
    } else if (event->kind <= EVENT_MOUSE_CLICK) {
        fprintf(out, "%s@%d,%d", event->code == BUTTON_JUMP ? "2" : "",
                fix_floor(event->at.x * decoder.window.w),
                fix_floor(event->at.y * decoder.window.h));
    }
}

/* Empties the queue into words. */
static const char *heard(void)
{
    static char text[4096];
    memset(text, 0, sizeof text);
    FILE *out = fmemopen(text, sizeof text, "w");
    for (struct event event; event_queue_pop(&queue, NEVER, &event);) {
        describe(out, &event);
    }
    fclose(out);
    return text + 1;
}

static const struct {
    const char *bytes, *events;
} examples[] = {
    {"wA /\r\177", "w a space / enter backspace"},
    {CSI "A" CSI "B\033OC" CSI "1;2D", "up down right left"},
    {"\033w\033" CSI "A", "escape w escape up"},
    {"\f", "exposed"},
    {"\xc3\xa9\xd1\x86\001", ""},
    {CSI "15~\033OP" CSI "[A" CSI "Zw", "w"},
    {CSI "1;" CSI "A", "up"},
    {CSI "99999999999999999999;1:1:1:1;1;1;1;1uw", "w"},
    {CSI "I" CSI "O", "hidden"},

    {KITTY_ON CSI "119u" CSI "119;1:2u" CSI "119;1:3u", "+w -w"},
    {KITTY_ON CSI "A" CSI "1;1:2A" CSI "1;1:3A", "+up -up"},
    {KITTY_ON CSI "119;65u" CSI "1;129A" CSI "119;2:3u" CSI "1;197:3A", "+w +up -w -up"},
    {KITTY_ON CSI "99;5u" CSI "122;69u" CSI "99;65u", "interrupt suspend +c"},
    {KITTY_ON CSI "27u" CSI "13u" CSI "57414u" CSI "57419u" CSI "57441u",
     "+escape +enter +enter +up"},
    {CSI "A" KITTY_ON CSI "A", "up +up"},
    {CSI "?1u" CSI "119u" CSI "A", "w up"},

    {CSI "<35;1;1M" CSI "<0;80;24M" CSI "<0;80;24m", "move@0,0 click@79,23 move@79,23"},
    {CSI "<2;5;6M" CSI "<32;5;6M" CSI "<64;5;6M", "click2@4,5 move@4,5 move@4,5"},
    {CSI "<35;0;999M", "move@0,23"},
    {CSI "M q%w", "click@79,4 w"},

    {"a" CSI "200~q\r" CSI "A\033" CSI "201~b", "a b"},
    {KITTY_ON CSI "200~" CSI "119;1:3u" CSI "201~", "-w"},
};

static void means_the_same_wherever_it_is_cut(void **state)
{
    for (int i = 0; i < COUNT_OF(examples); i++) {
        const char *bytes = examples[i].bytes;
        for (size_t cut = 0; cut < strlen(bytes); cut++) {
            reset(state);
            decoder_feed(&decoder, (const uint8_t *)bytes, cut, now, &queue);
            wait_for(ESCAPE_DELAY - 1);
            feed(bytes + cut);
            assert_string_equal(heard(), examples[i].events);
            assert_true(decoder_deadline(&decoder) == NEVER);
        }
    }
}

TEST(a_lone_escape_is_the_key_after_a_moment)
{
    feed("\033");
    assert_true(decoder_deadline(&decoder) == ESCAPE_DELAY);
    wait_for(ESCAPE_DELAY);
    assert_string_equal(heard(), "escape");
}

TEST(a_lone_escape_is_never_the_key_under_kitty)
{
    feed(KITTY_ON "\033");
    wait_for(500 * MS);
    feed("[119;1:3u");
    assert_string_equal(heard(), "-w");
}

TEST(replies_are_noted)
{
    feed(CSI "?2026;0$y" CSI "0n" CSI "?62;22c" CSI "0n");
    assert_false(decoder.replies.synchronises);
    assert_int_equal(decoder.replies.receipts, 2);
    feed(CSI "?2026;2$y");
    assert_true(decoder.replies.synchronises);
    assert_string_equal(heard(), "");
}

TEST(a_paste_without_brackets_is_dropped_to_its_last_byte)
{
    feed("quite a lot of text, which nobody could type\r");
    wait_for(20 * MS);
    feed("and some more of the same\r" CSI "0n");
    wait_for(20 * MS);
    feed("q");
    assert_string_equal(heard(), "");
    assert_int_equal(decoder.replies.receipts, 1);
    wait_for(200 * MS);
    feed("p");
    assert_string_equal(heard(), "p");
}

TEST(a_hundred_keys_a_second_are_not_a_paste)
{
    for (int i = 0; i < 500; i++) {
        feed("d");
        wait_for(10 * MS);
        assert_string_equal(heard(), "d");
    }
}

TEST(an_unfinished_paste_or_sequence_is_given_up)
{
    const char *beginnings[] = {CSI "200~abc", CSI "1;", CSI "M ", CSI "["};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        feed(beginnings[i]);
        wait_for(MICROSECONDS_PER_SECOND);
        feed("p");
        assert_string_equal(heard(), "p");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_the_same_wherever_it_is_cut),
        cmocka_unit_test_setup(a_lone_escape_is_the_key_after_a_moment, reset),
        cmocka_unit_test_setup(a_lone_escape_is_never_the_key_under_kitty, reset),
        cmocka_unit_test_setup(replies_are_noted, reset),
        cmocka_unit_test_setup(a_paste_without_brackets_is_dropped_to_its_last_byte, reset),
        cmocka_unit_test_setup(a_hundred_keys_a_second_are_not_a_paste, reset),
        cmocka_unit_test_setup(an_unfinished_paste_or_sequence_is_given_up, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
