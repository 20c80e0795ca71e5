/* The filter that keeps needless colour changes from the terminal. */
#include <string.h>

#include "backends/ncurses/squeeze.h"
#include "tests/unit/unit.h"

#define END_OF_FRAME "\033[39;49m\033(B\033[m"

static struct squeezer squeezer;

static const char *squeezed(const char *text)
{
    static struct spool spool;
    spool_discard(&spool);
    squeeze(&squeezer, text, strlen(text), &spool);
    spool_add_bytes(&spool, "", 1);
    return spool.bytes;
}

static int start_reset(void **state)
{
    (void)state;
    squeezer = (struct squeezer){0};
    return strcmp(squeezed("\033[m"), "\033[m");
}

TEST(colours_carry_over_to_the_next_frame)
{
    assert_string_equal(squeezed("\033[38;5;75m\033[48;5;233ma" END_OF_FRAME),
                        "\033[38;5;75;48;5;233ma");
    assert_string_equal(squeezed("\033[2;3H\033[38;5;75m\033[48;5;233mb"), "\033[2;3Hb");
}

TEST(a_repeat_is_spelt_out)
{
    assert_string_equal(squeezed("\033[31m=\033[4b|"), "\033[31m=====|");
}

TEST(the_way_home_is_sent_only_if_the_next_move_depends_on_it)
{
    assert_string_equal(squeezed("a\033[H" END_OF_FRAME), "a");
    assert_string_equal(squeezed("\033[2;3Hb\033[H"), "\033[2;3Hb");
    assert_string_equal(squeezed("\033[4dc"), "\033[H\033[4dc");
}

TEST(a_blank_needs_no_ink)
{
    assert_string_equal(squeezed("\033[31m\033[44m \033[38:2::1:2:3m\033[44mx"),
                        "\033[44m \033[38:2::1:2:3mx");
}

TEST(an_erase_gets_the_reset_that_was_held_back)
{
    squeezed("\033[31m\033[44mx" END_OF_FRAME);
    assert_string_equal(squeezed("\033[H\033[2J"), "\033[H\033[39;49m\033[2J");
}

TEST(bold_and_its_end_are_passed_on)
{
    assert_string_equal(squeezed("\033[31m\033[1mx\033[my"), "\033[31m\033[1mx\033[my");
    assert_string_equal(squeezed("\033[31mx\033[0;1m\033[31my"), "\033[31mx\033[0;1m\033[31my");
}

TEST(a_long_frame_is_passed_on_whole)
{
    static char frame[100000];
    memset(frame, 'x', sizeof frame - 1);
    assert_string_equal(squeezed(frame), frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(colours_carry_over_to_the_next_frame, start_reset),
        cmocka_unit_test_setup(a_repeat_is_spelt_out, start_reset),
        cmocka_unit_test_setup(the_way_home_is_sent_only_if_the_next_move_depends_on_it,
                               start_reset),
        cmocka_unit_test_setup(a_blank_needs_no_ink, start_reset),
        cmocka_unit_test_setup(an_erase_gets_the_reset_that_was_held_back, start_reset),
        cmocka_unit_test_setup(bold_and_its_end_are_passed_on, start_reset),
        cmocka_unit_test_setup(a_long_frame_is_passed_on_whole, start_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
