#include <stdio.h>
#include <string.h>

#include "backends/tty/decoder.h"
#include "core/rng.h"
#include "system/keynames.h"
#include "tests/unit/unit.h"

#define CSI "\033["
#define KITTY_ON CSI "?11u"
#define PLACES_ON CSI "?15u"
#define ST "\033\\"
#define MS MICROSECONDS_PER_MS

static struct decoder decoder;
static struct event_queue queue;
static microseconds now;

static struct sequence last_answer;
static int answer_count;

static void hear_answer(void *listener, const struct sequence *answer, microseconds time)
{
    (void)listener;
    (void)time;
    last_answer = *answer;
    answer_count++;
}

static int reset(void **state)
{
    (void)state;
    decoder = (struct decoder){.window = {80, 24}, .hear_answer = hear_answer};
    answer_count = 0;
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
        [EVENT_PASTED] = "'",
    };
    fprintf(out, " %s", prefix[event->kind]);
    if (event->kind <= EVENT_KEY_UP || event->kind == EVENT_PASTED) {
        fputs(key_name(event->code).text, out);
        if (event->place != KEYCODE_NONE && event->place != event->code) {
            fprintf(out, "@%c", event->place);
        }
    } else if (event->kind == EVENT_HIDDEN && event->code == ONLY_UNFOCUSED) {
        fputs(":focus", out);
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
    {"\001\xff\x80\xd1w\xc0\xaf\xed\xa0\x80\xc2\x9b", "w"},
    {CSI "15~\033OP\033OR" CSI "[B" CSI "Z" CSI "3;5~" CSI "H" CSI "99~",
     "f5 f1 f3 f2 tab delete home"},
    {"\033OMw\033Or\033On", "enter w 2 ."},
    {CSI "c" CSI "a\033Od" CSI "3$d" CSI "5^" CSI "6@", "right up left delete d pageup pagedown"},
    {CSI "27;5;99~" CSI "27;5;1089~", "interrupt interrupt"},

    {"вВ.ю/d.", "в@d в@d .@/ ю@. / d ."},
    {";ςΔ;", "semicolon ς@w δ@d semicolon@q"},
    {"'\u05d2/w'/", "apostrophe@w \u05d2@d /@q w apostrophe /"},
    {"њафа", "њ@w а@a ф@f а@a"},
    {"zqéÖ€😀", "z q é@2 ö € 😀"},
    {PLACES_ON CSI "1074::100u" CSI "1074::100;1:3u", "+в@d -в@d"},
    {PLACES_ON CSI "1089::99;5u" CSI "1103::122;5u" CSI "106::99;5u" CSI "99::105;5u",
     "interrupt suspend +j@c interrupt"},
    {PLACES_ON CSI "57441;2u" CSI "233:50:50;2u" CSI "57441;1:3u" CSI "233::50;1:3u", "+2 -2"},
    {PLACES_ON CSI "55:47;2u" CSI "55;1:3u", "+/@7 -/@7"},
    {PLACES_ON CSI "1074::100u" CSI "57409u" CSI "57409;1:3u", "+в@d +. -."},
    {CSI "1;" CSI "A", "up"},
    {CSI "99999999999999999999;1:1:1:1;1;1;1;1uw", "w"},
    {CSI "I" CSI "O", "hidden:focus"},

    {KITTY_ON CSI "119u" CSI "119;1:2u" CSI "119;1:3u", "+w -w"},
    {KITTY_ON CSI "A" CSI "1;1:2A" CSI "1;1:3A", "+up -up"},
    {KITTY_ON CSI "119;65u" CSI "1;129A" CSI "119;2:3u" CSI "1;197:3A", "+w +up -w -up"},
    {KITTY_ON CSI "99;5u" CSI "122;69u" CSI "99;65u", "interrupt suspend +c"},
    {KITTY_ON CSI "27u" CSI "13u" CSI "13;1:3u" CSI "57414u" CSI "57419u" CSI "57441u",
     "+escape +enter -enter +enter +up"},
    {CSI "A" KITTY_ON CSI "A", "up +up"},
    {CSI "?1u" CSI "119u" CSI "A", "w up"},

    {CSI "<35;1;1M" CSI "<0;80;24M" CSI "<0;80;24m", "move@0,0 click@79,23 move@79,23"},
    {CSI "<2;5;6M" CSI "<32;5;6M" CSI "<64;5;6M", "click2@4,5 move@4,5 move@4,5"},
    {CSI "<35;0;999M", "move@0,23"},
    {CSI "M q%w", "click@79,4 w"},

    {"a" CSI "200~q\r" CSI "A\033" CSI "201~b", "a 'q b"},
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
            assert_true(decoder.scanner.state == SCAN_PLAIN);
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
    assert_int_equal(answer_count, 4);
    feed(CSI "?2026;2$y");
    assert_true(decoder.replies.synchronises);
    assert_string_equal(heard(), "");
}

static struct point pointed_pixel(const char *report)
{
    struct event event;
    feed(report);
    assert_true(event_queue_pop(&queue, NEVER, &event));
    return (struct point){fix_floor(event.at.x * decoder.image.w),
                          fix_floor(event.at.y * decoder.image.h)};
}

TEST(the_mouse_changes_its_unit_where_the_terminal_says_so)
{
    decoder.image = (struct rect){100, 40, 600, 360};
    decoder.cell = (struct size){10, 20};
    struct point at = pointed_pixel("\033[<35;31;11M");
    assert_true(at.x == 204 && at.y == 169);
    at = pointed_pixel("\033[?1016;1$y\033[<35;131;51M");
    assert_true(at.x == 30 && at.y == 10);
    at = pointed_pixel("\033[<35;31;9999M");
    assert_true(at.x == 0 && at.y == 359);
    feed("\033[<32;-200;51M\033[<288;1;1M");
    decoder.image = (struct rect){0};
    feed("\033[<35;131;51M");
    assert_int_equal(queue.count, 0);
    feed("\033[?1016;2$y\033[<35;31;11M");
    assert_int_equal(queue.count, 1);
}

TEST(a_paste_without_brackets_is_dropped_to_its_last_byte)
{
    feed("quite a lot of text, which nobody could type\r");
    wait_for(20 * MS);
    feed("and some more of the same\r" CSI "0n");
    wait_for(20 * MS);
    feed("q");
    assert_string_equal(heard(), "");
    assert_int_equal(answer_count, 1);
    wait_for(200 * MS);
    feed("p");
    assert_string_equal(heard(), "p");
}

TEST(only_the_start_of_each_paste_is_passed_on)
{
    for (int paste = 1; paste <= 2; paste++) {
        feed(CSI "200~");
        for (int i = 0; i < 1000; i++) {
            feed("text ");
        }
        feed(CSI "201~");
        assert_int_equal(queue.count, 64 * paste);
    }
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
    const char *beginnings[] = {CSI "200~ \r ", CSI "1;", CSI "M ", CSI "[", "\033]", "\033P1\033"};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        feed(beginnings[i]);
        wait_for(SHORT_SILENCE);
        feed("p");
        assert_string_equal(heard(), "p");
    }
}

TEST(an_unfinished_paste_is_given_up_though_answers_keep_coming)
{
    feed(CSI "200~abc");
    assert_string_equal(heard(), "'a 'b 'c");
    for (int frame = 0; frame < 20; frame++) {
        wait_for(16 * MS);
        feed(CSI "0n");
    }
    feed("p");
    assert_string_equal(heard(), "p");
}

static const struct {
    const char *bytes;
    enum sequence_kind kind;
    const char *text;
} answers[] = {
    {CSI "0n", SEQUENCE_CSI, ""},
    {CSI "1;2R", SEQUENCE_CSI, ""},
    {CSI "?64;1;2;4;6;9;15;16;17;18;21;22;28c", SEQUENCE_CSI, ""},
    {CSI ">41;379;0c", SEQUENCE_CSI, ""},
    {CSI "?2026;2$y", SEQUENCE_CSI, ""},
    {CSI "4;2$y", SEQUENCE_CSI, ""},
    {CSI "?2;0;1000;1000S", SEQUENCE_CSI, ""},
    {CSI "4;600;800t", SEQUENCE_CSI, ""},
    {CSI "?0u", SEQUENCE_CSI, ""},
    {"\033]11;rgb:00/0a/0d" ST, SEQUENCE_OSC, "11;rgb:00/0a/0d"},
    {"\033]lтитул q\a", SEQUENCE_OSC, "lтитул q"},
    {"\033P>|XTerm(379)" ST, SEQUENCE_DCS, ">|XTerm(379)"},
    {"\033_Gi=1;OK" ST, SEQUENCE_APC, "Gi=1;OK"},
    {"\033^q\r\n" ST, SEQUENCE_PM, "q\r\n"},
    {"\033X" ST, SEQUENCE_SOS, ""},
};

static void feed_cut(const char *bytes, size_t cut, microseconds gap)
{
    decoder_feed(&decoder, (const uint8_t *)bytes, cut, now, &queue);
    wait_for(gap);
    feed(bytes + cut);
}

TEST(an_answer_is_heard_whole_however_late_the_rest_of_it_comes)
{
    static const int gaps[] = {0, 150 * MS, 1500 * MS, 60000 * MS};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        for (size_t cut = 0; cut < strlen(answers[i].bytes); cut++) {
            for (int gap = 0; gap < COUNT_OF(gaps); gap++) {
                reset(NULL);
                decoder.answer_is_due = true;
                feed_cut(answers[i].bytes, cut, gaps[gap]);
                /* An ESC that stays alone for seconds cannot be told from the key. */
                bool is_key = cut == 1 && gap == COUNT_OF(gaps) - 1;
                assert_string_equal(heard(), is_key ? "escape" : "");
                assert_int_equal(answer_count, 1);
                assert_int_equal(last_answer.kind, answers[i].kind);
                assert_string_equal(last_answer.text, answers[i].text);
            }
        }
    }
}

TEST(a_string_of_any_length_is_swallowed)
{
    feed("\033]52;c;");
    for (int i = 0; i < 10000; i++) {
        feed("cXVpdCBxdWl0");
        wait_for(i % 100 == 0 ? 5000 * MS : 0);
    }
    feed(ST "p");
    assert_string_equal(heard(), "p");
    assert_true(last_answer.truncated);
    assert_int_equal(strlen(last_answer.text), SEQUENCE_TEXT - 1);
}

TEST(the_escape_key_waits_only_until_the_answer_that_is_due)
{
    decoder.answer_is_due = true;
    feed_cut("\033" CSI "0n", 1, 20 * MS);
    assert_string_equal(heard(), "escape");
}

static void feed_rubbish(struct rng *rng)
{
    static const char *const pieces[] = {
        "\033", CSI,    "\033O", "\033]", "\033P",     "\033_",     "\033^",     "\033X",
        ST,     "\a",   "1",     ";",     ":",         "?",         "$",         "[",
        "M",    "\xd0", "\xf0",  "u",     "\033[?15u", "\033[200~", "\033[119u", "text for a flood",
    };
    for (int count = rng_between(rng, 0, 12); count > 0; count--) {
        uint8_t byte = (uint8_t)rng_next(rng);
        decoder_feed(&decoder, &byte, rng_chance(rng, 25), now, &queue);
        feed(pieces[rng_between(rng, 0, COUNT_OF(pieces) - 1)]);
        wait_for(rng_chance(rng, 25) ? rng_between(rng, 0, 300 * MS) : 0);
    }
}

/* The one exception is the very byte that an unfinished answer lacks, such as the n of CSI 0 n. */
TEST(whatever_came_before_a_key_after_a_short_silence_is_read)
{
    static const struct {
        const char *bytes;
        int code;
    } keys[] = {
        {"p", 'p'},           {"d", 'd'},
        {"2", '2'},           {"[", '['},
        {" ", KEYCODE_SPACE}, {"\r", KEYCODE_ENTER},
        {"в", 0x432},         {CSI "A", KEYCODE_UP},
        {CSI "97u", 'a'},     {"\033OM", KEYCODE_ENTER},
        {"w" CSI "0n", 'w'},  {CSI "0nq", 'q'},
    };
    struct rng rng = rng_seeded(1);
    for (int trial = 0; trial < SAMPLE(50000); trial++) {
        reset(NULL);
        feed_rubbish(&rng);
        wait_for(SHORT_SILENCE);
        queue.count = 0;
        int key = rng_between(&rng, 0, COUNT_OF(keys) - 1);
        feed(keys[key].bytes);
        int presses = 0;
        for (struct event event; event_queue_pop(&queue, NEVER, &event);) {
            if (event.kind != EVENT_KEY_UP) {
                assert_int_equal(event.code, keys[key].code);
                presses++;
            }
        }
        assert_int_equal(presses, 1);
    }
}

TEST(a_key_is_let_go_if_the_promised_release_never_comes)
{
    feed(PLACES_ON CSI "100u");
    wait_for(LONGEST_REPEAT_DELAY - 1);
    feed(CSI "100;1:2u");
    wait_for(LONGEST_REPEAT_DELAY - 1);
    assert_string_equal(heard(), "+d");
    wait_for(1);
    feed(CSI "97u" CSI "97;1:2u");
    assert_string_equal(heard(), "-d a a");
    assert_false(decoder.replies.key_releases);
}

TEST(a_second_press_with_no_release_shows_that_none_will_come)
{
    feed(PLACES_ON CSI "100u" CSI "119u" CSI "100u");
    assert_string_equal(heard(), "+d +w -d -w d");
}

TEST(one_release_earns_trust_for_good)
{
    feed(PLACES_ON CSI "100u");
    wait_for(LONGEST_REPEAT_DELAY);
    feed(CSI "100;1:3u" CSI "97u");
    wait_for(60000 * MS);
    assert_string_equal(heard(), "+d -d -d +a");
    assert_true(decoder.replies.key_releases);
}

static void assert_caps(const char *places, const char *expected)
{
    struct label caps = {{0}};
    for (; *places != '\0'; places++) {
        label_add(&caps, key_name(decoder.layout.caps.at[(int)*places]).text);
    }
    assert_string_equal(caps.text, expected);
}

TEST(one_key_shows_the_whole_layout_and_any_change_of_it)
{
    feed("в");
    assert_caps("wasd/", "цфыв.");
    feed("d");
    assert_caps("wasd/", "wasd/");
    feed(PLACES_ON CSI "113::97u");
    assert_caps("wasd/", "zqsd!");
    feed(CSI "97u" CSI "44::119u" CSI "111::115u" CSI "101::100u");
    assert_caps("asd", "aoe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_the_same_wherever_it_is_cut),
        cmocka_unit_test_setup(a_lone_escape_is_the_key_after_a_moment, reset),
        cmocka_unit_test_setup(a_lone_escape_is_never_the_key_under_kitty, reset),
        cmocka_unit_test_setup(replies_are_noted, reset),
        cmocka_unit_test_setup(the_mouse_changes_its_unit_where_the_terminal_says_so, reset),
        cmocka_unit_test_setup(a_paste_without_brackets_is_dropped_to_its_last_byte, reset),
        cmocka_unit_test_setup(only_the_start_of_each_paste_is_passed_on, reset),
        cmocka_unit_test_setup(a_hundred_keys_a_second_are_not_a_paste, reset),
        cmocka_unit_test_setup(an_unfinished_paste_or_sequence_is_given_up, reset),
        cmocka_unit_test_setup(an_unfinished_paste_is_given_up_though_answers_keep_coming, reset),
        cmocka_unit_test_setup(an_answer_is_heard_whole_however_late_the_rest_of_it_comes, reset),
        cmocka_unit_test_setup(a_string_of_any_length_is_swallowed, reset),
        cmocka_unit_test_setup(the_escape_key_waits_only_until_the_answer_that_is_due, reset),
        cmocka_unit_test_setup(whatever_came_before_a_key_after_a_short_silence_is_read, reset),
        cmocka_unit_test_setup(a_key_is_let_go_if_the_promised_release_never_comes, reset),
        cmocka_unit_test_setup(a_second_press_with_no_release_shows_that_none_will_come, reset),
        cmocka_unit_test_setup(one_release_earns_trust_for_good, reset),
        cmocka_unit_test_setup(one_key_shows_the_whole_layout_and_any_change_of_it, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
