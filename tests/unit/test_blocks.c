#include <string.h>

#include "backends/raster/block_canvas.h"
#include "tests/unit/unit.h"

#define COLUMNS 200
#define ROWS 56
#define SIDE 20

static struct block_canvas canvas;

static struct surface *begin_on(enum colour colour)
{
    struct surface *surface = block_canvas_begin(&canvas);
    surface_fill_rect(surface, surface->view.visible, (struct paint){.colour = colour});
    return surface;
}

static int count_dots(enum colour colour)
{
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS * 2; i++) {
        count += canvas.dots.pixels[i] == colour;
    }
    return count;
}

static const struct cell *find_glyph(char glyph)
{
    const struct cell *cells = block_canvas_finish(&canvas);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (cells[i].glyph == glyph) {
            return &cells[i];
        }
    }
    return NULL;
}

TEST(text_stays_text_until_something_covers_it)
{
    struct surface *surface = begin_on(COLOUR_NAVY);
    surface_text(surface, (struct point){100, 100}, "ab",
                 (struct text_style){.colour = COLOUR_RED});
    surface_text(surface, (struct point){300, 100}, "c", (struct text_style){.colour = COLOUR_RED});
    surface_fill_rect(surface, (struct rect){250, 50, 100, 100},
                      (struct paint){.colour = COLOUR_SLATE});
    const struct cell *text = find_glyph('a');
    assert_non_null(text);
    assert_memory_equal(text + 1, (&(struct cell){'b', COLOUR_RED, COLOUR_NAVY}), sizeof *text);
    assert_null(find_glyph('c'));
}

TEST(a_cell_holds_two_dots)
{
    struct surface *surface = begin_on(COLOUR_NAVY);
    struct rect top = surface->view.visible;
    top.h = 1;
    surface_fill_rect(surface, top, (struct paint){.colour = COLOUR_RED});
    const struct cell *cells = block_canvas_finish(&canvas);
    assert_memory_equal(cells, (&(struct cell){L'\u2584', COLOUR_NAVY, COLOUR_RED}), sizeof *cells);
    assert_int_equal(cells[COLUMNS].glyph, ' ');
}

static void assert_red_never_touches(enum colour background)
{
    const uint8_t *dots = canvas.dots.pixels;
    for (int i = COLUMNS; i < COLUMNS * (ROWS * 2 - 1); i++) {
        bool exposed = dots[i - 1] == background || dots[i + 1] == background ||
                       dots[i - COLUMNS] == background || dots[i + COLUMNS] == background;
        assert_false(dots[i] == COLOUR_RED && exposed);
    }
}

TEST(a_shrunken_sprite_keeps_its_outline_and_its_shape)
{
    char pixels[SIDE][SIDE];
    memset(pixels, COLOUR_BLACK, sizeof pixels);
    for (int y = 1; y < SIDE - 1; y++) {
        memset(&pixels[y][1], COLOUR_RED, SIDE - 2);
    }
    struct picture picture = {.size = {SIDE, SIDE}, .zoom = 100, .colours = (char *)pixels};
    struct sprite sprite = {.pixels = &picture, .pixel_sizes = 1};
    int first_area = 0;
    for (int offset = 0; offset < 8; offset++) {
        surface_sprite(begin_on(COLOUR_NAVY), &sprite, (struct point){100 + offset, 100 + offset},
                       (struct sprite_style){.mirrored = offset % 2});
        first_area = offset == 0 ? count_dots(COLOUR_RED) : first_area;
        assert_int_equal(count_dots(COLOUR_RED), first_area);
        assert_red_never_touches(COLOUR_NAVY);
    }
    assert_in_range(first_area, 9 * 9 - 4, 9 * 9); /* the corners may go to the outline */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text_until_something_covers_it),
        cmocka_unit_test(a_cell_holds_two_dots),
        cmocka_unit_test(a_shrunken_sprite_keeps_its_outline_and_its_shape),
    };
    if (!block_canvas_resize(&canvas, (struct size){COLUMNS, ROWS})) {
        return 1;
    }
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    block_canvas_free(&canvas);
    return failed;
}
