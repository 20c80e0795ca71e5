/* The bytes that a mosaic is sent as. */
#include <locale.h>

#include "backends/mosaic/cell_writer.h"
#include "tests/unit/unit.h"

#define COLUMNS 12
#define ROWS 2
#define SEXTANT 0x1fb00

static const struct terminfo terminfo = {
    .shifts_rows = true,
    .clear_all = {"<clear>"},
    .ink = {[COLOUR_RED] = {"\033[31m"}},
    .paper = {[COLOUR_BLACK] = {"\033[40m"}, [COLOUR_BLUE] = {"\033[44m"}},
};

static struct cell_writer writer = {.terminfo = &terminfo};
static struct cell cells[ROWS * COLUMNS];

static const char *painted(void)
{
    static struct spool spool;
    spool_discard(&spool);
    cell_writer_paint(&writer, cells, &spool);
    spool_add_bytes(&spool, "", 1);
    return spool.bytes;
}

static int paint_blanks(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = BLANK_CELL;
    }
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL ||
        !cell_writer_reset(&writer, (struct size){COLUMNS, ROWS})) {
        return -1;
    }
    painted();
    return 0;
}

TEST(a_reset_repaints_everything)
{
    assert_true(cell_writer_reset(&writer, writer.size));
    assert_true(cell_writer_differs(&writer, cells));
    assert_string_equal(painted(), "<clear>\033[1;1H\033[40m            \033[2;1H            ");
}

TEST(what_cannot_be_seen_is_not_sent)
{
    cells[1].ink = COLOUR_RED;
    assert_false(cell_writer_differs(&writer, cells));
    assert_string_equal(painted(), "");
}

TEST(only_changed_cells_and_colours_are_sent)
{
    cells[0] = (struct cell){.glyph = 'a', .ink = COLOUR_RED, .paper = COLOUR_BLUE};
    cells[3] = (struct cell){.glyph = 'b', .ink = COLOUR_RED, .paper = COLOUR_BLUE};
    cells[COLUMNS + 1] = (struct cell){.glyph = 'c', .ink = COLOUR_RED, .paper = COLOUR_BLACK};
    assert_string_equal(painted(), "\033[1;1H\033[31;44ma\033[2Cb\033[2;2H\033[40mc");
    assert_false(cell_writer_differs(&writer, cells));
}

TEST(what_would_not_fill_one_cell_gets_a_stand_in)
{
    static const int32_t glyphs[] = {0xe9, 0x4e2d, 0x301, 0x9b, 0xd800, 0x432};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        cells[i] = (struct cell){.glyph = glyphs[i], .ink = COLOUR_RED, .paper = COLOUR_BLACK};
    }
    assert_string_equal(painted(), "\033[1;1H\033[31m\xc3\xa9????\xd0\xb2");
}

TEST(a_glyph_may_be_any_code_point)
{
    cells[0] = (struct cell){.glyph = SEXTANT, .ink = COLOUR_RED, .paper = COLOUR_BLACK};
    assert_string_equal(painted(), "\033[1;1H\033[31m\xf0\x9f\xac\x80");
}

TEST(a_block_that_may_have_spilt_is_wiped_from_the_cells_beside_it)
{
    writer.spills = true;
    cells[5] = (struct cell){.glyph = SEXTANT, .ink = COLOUR_RED, .paper = COLOUR_BLACK};
    assert_string_equal(painted(), "\033[1;6H\033[31m\xf0\x9f\xac\x80");
    cells[5].glyph = 'a';
    assert_string_equal(painted(), "\033[1;5H a ");
}

static void put_stripes(int first)
{
    for (int x = 0; x < COLUMNS; x++) {
        enum colour paper = (first + x) % 2 == 0 ? COLOUR_BLACK : COLOUR_BLUE;
        cells[x] = (struct cell){.glyph = 'a' + first + x, .ink = COLOUR_RED, .paper = paper};
    }
}

TEST(a_row_that_has_scrolled_is_shifted_and_not_sent_again)
{
    put_stripes(0);
    painted();
    put_stripes(1);
    assert_string_equal(painted(), "\033[1;1H\033[1P\033[11C\033[40mm");
    assert_false(cell_writer_differs(&writer, cells));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_reset_repaints_everything, paint_blanks),
        cmocka_unit_test_setup(what_cannot_be_seen_is_not_sent, paint_blanks),
        cmocka_unit_test_setup(only_changed_cells_and_colours_are_sent, paint_blanks),
        cmocka_unit_test_setup(what_would_not_fill_one_cell_gets_a_stand_in, paint_blanks),
        cmocka_unit_test_setup(a_glyph_may_be_any_code_point, paint_blanks),
        cmocka_unit_test_setup(a_block_that_may_have_spilt_is_wiped_from_the_cells_beside_it,
                               paint_blanks),
        cmocka_unit_test_setup(a_row_that_has_scrolled_is_shifted_and_not_sent_again, paint_blanks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
