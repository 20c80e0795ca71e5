#include <string.h>

#include "backends/raster/block_canvas.h"
#include "core/rng.h"
#include "data/brawler/town.h"
#include "games/brawler/view.h"
#include "games/games.h"
#include "match/match.h"
#include "tests/unit/unit.h"

#define LAPTOP ((struct size){120, 35})
#define LARGE ((struct size){200, 56})
#define MOST_CELLS (200 * 56)
#define SIDE 20

static struct block_canvas canvas;

static void resize(struct size cells, enum block_set set)
{
    assert_true(block_canvas_resize(&canvas, cells, set));
}

static struct surface *begin_on(enum colour colour)
{
    struct surface *surface = block_canvas_begin(&canvas);
    surface_fill_rect(surface, surface->view.visible, (struct paint){.colour = colour});
    return surface;
}

static int count_dots(enum colour colour)
{
    struct size dots = canvas.dots.projection.dots;
    int count = 0;
    for (int i = 0; i < dots.w * dots.h; i++) {
        count += canvas.dots.pixels[i] == colour;
    }
    return count;
}

static int cell_count(void)
{
    return canvas.text.projection.dots.w * canvas.text.projection.dots.h;
}

/* Every letter on the screen, in reading order. */
static const char *letters_shown(void)
{
    static char letters[MOST_CELLS + 1];
    const struct cell *cells = block_canvas_finish(&canvas);
    int count = 0;
    for (int i = 0; i < cell_count(); i++) {
        if (cells[i].glyph > ' ' && cells[i].glyph <= '~') {
            letters[count++] = (char)cells[i].glyph;
        }
    }
    letters[count] = '\0';
    return letters;
}

TEST(text_stays_text_until_something_covers_it)
{
    resize(LARGE, BLOCKS_SEXTANTS);
    struct surface *surface = begin_on(COLOUR_NAVY);
    struct text_style red = {.colour = COLOUR_RED};
    surface_text(surface, (struct point){100, 100}, "ab", red);
    surface_text(surface, (struct point){300, 100}, "c", red);
    surface_fill_rect(surface, (struct rect){250, 50, 100, 100},
                      (struct paint){.colour = COLOUR_SLATE});
    assert_string_equal(letters_shown(), "ab");
    const struct cell *cell = canvas.text.cells;
    while (cell->glyph != 'b') {
        cell++;
    }
    assert_memory_equal(cell, (&(struct cell){'b', COLOUR_RED, COLOUR_NAVY}), sizeof *cell);
}

TEST(every_pattern_of_dots_has_a_character_of_its_own)
{
    for (enum block_set set = BLOCKS_HALVES; set <= BLOCKS_OCTANTS; set++) {
        unsigned patterns = 1U << (block_set_dots(set).w * block_set_dots(set).h);
        for (unsigned dots = 1; dots < patterns; dots++) {
            assert_true(is_block_glyph(block_glyph(set, dots)));
            for (unsigned other = 0; other < dots; other++) {
                assert_int_not_equal(block_glyph(set, dots), block_glyph(set, other));
            }
        }
    }
}

/* Unicode's names number the dots from 1, along the rows. */
static int32_t glyph_named(enum block_set set, const char *numbers)
{
    unsigned dots = 0;
    for (; *numbers != '\0'; numbers++) {
        dots |= 1U << (*numbers - '1');
    }
    return block_glyph(set, dots);
}

TEST(the_characters_are_those_that_unicode_names)
{
    assert_int_equal(glyph_named(BLOCKS_QUADRANTS, "23"), 0x259e);
    assert_int_equal(glyph_named(BLOCKS_SEXTANTS, "1"), 0x1fb00);
    assert_int_equal(glyph_named(BLOCKS_SEXTANTS, "235"), 0x1fb14);
    assert_int_equal(glyph_named(BLOCKS_SEXTANTS, "23456"), 0x1fb3b);
    assert_int_equal(glyph_named(BLOCKS_OCTANTS, "3"), 0x1cd00);
    assert_int_equal(glyph_named(BLOCKS_OCTANTS, "18"), 0x1cd71);
    assert_int_equal(glyph_named(BLOCKS_OCTANTS, "2345678"), 0x1cde5);
    assert_int_equal(glyph_named(BLOCKS_OCTANTS, "78"), 0x2582);
}

static int error_of(const uint8_t *dots, int count, int one, int other)
{
    int error = 0;
    for (int i = 0; i < count; i++) {
        const uint16_t *unlikeness = canvas.colours->unlikeness[dots[i]];
        error += int_min(unlikeness[one], unlikeness[other]);
    }
    return error;
}

static int error_as_shown(const uint8_t *dots, int count, struct cell cell)
{
    unsigned inked = 0;
    while (block_glyph(canvas.set, inked) != cell.glyph) {
        inked++;
    }
    int error = 0;
    for (int i = 0; i < count; i++) {
        error += canvas.colours->unlikeness[dots[i]][inked >> i & 1 ? cell.ink : cell.paper];
    }
    return error;
}

TEST(no_two_of_a_cells_colours_would_show_it_better)
{
    static const uint8_t colours[] = "#kaWRfyGCbP";
    for (int trial = 0; trial < 400; trial++) {
        resize((struct size){1, 1}, (enum block_set)(trial % (BLOCKS_OCTANTS + 1)));
        begin_on(COLOUR_BLACK);
        uint8_t *dots = canvas.dots.pixels;
        int count = canvas.cell.w * canvas.cell.h;
        for (int i = 0; i < count; i++) {
            dots[i] = colours[rng_hash(trial, i) % (2 + trial / 4 % 10)];
        }
        int error = error_as_shown(dots, count, *block_canvas_finish(&canvas));
        for (int pair = 0; pair < count * count; pair++) {
            assert_true(error <= error_of(dots, count, dots[pair / count], dots[pair % count]));
        }
    }
}

static const struct sprite *outlined_square(void)
{
    static char pixels[SIDE][SIDE];
    static const struct picture picture = {
        .size = {SIDE, SIDE}, .zoom = 100, .colours = (char *)pixels};
    static const struct sprite sprite = {.pixels = &picture, .pixel_sizes = 1};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int depth = int_min(int_min(x, SIDE - 1 - x), int_min(y, SIDE - 1 - y));
            pixels[y][x] = (char)(depth == 0   ? COLOUR_CLEAR
                                  : depth == 1 ? COLOUR_BLACK
                                               : COLOUR_RED);
        }
    }
    return &sprite;
}

static void assert_red_never_touches(enum colour background)
{
    const uint8_t *dots = canvas.dots.pixels;
    struct size size = canvas.dots.projection.dots;
    for (int i = size.w; i < size.w * (size.h - 1); i++) {
        bool exposed = dots[i - 1] == background || dots[i + 1] == background ||
                       dots[i - size.w] == background || dots[i + size.w] == background;
        assert_false(dots[i] == COLOUR_RED && exposed);
    }
}

TEST(a_shrunken_sprite_keeps_its_outline_and_its_shape)
{
    const struct size sizes[] = {{100, 30}, LAPTOP, LARGE};
    for (int i = 0; i < COUNT_OF(sizes) * (BLOCKS_OCTANTS + 1); i++) {
        resize(sizes[i % COUNT_OF(sizes)], (enum block_set)(i / COUNT_OF(sizes)));
        int first_area = 0;
        for (int offset = 0; offset < 8; offset++) {
            surface_sprite(begin_on(COLOUR_NAVY), outlined_square(),
                           (struct point){100 + offset, 100 + offset}, (struct sprite_style){0});
            first_area = offset == 0 ? count_dots(COLOUR_RED) : first_area;
            assert_int_equal(count_dots(COLOUR_RED), first_area);
            assert_red_never_touches(COLOUR_NAVY);
        }
        assert_true(first_area > 0);
    }
}

static struct surface *draw_prop(const struct sprite *prop)
{
    struct surface *surface = begin_on(COLOUR_NAVY);
    surface_sprite(surface, prop, (struct point){100, 150}, (struct sprite_style){0});
    return surface;
}

TEST(a_sign_too_small_for_dots_is_text)
{
    resize(LAPTOP, BLOCKS_HALVES);
    draw_prop(&art_brawler_town_arcade);
    assert_string_equal(letters_shown(), "ARCADE");
    draw_prop(&art_brawler_town_hotel);
    assert_string_equal(letters_shown(), "HOTEL");

    resize(LAPTOP, BLOCKS_SEXTANTS);
    draw_prop(&art_brawler_town_arcade);
    assert_string_equal(letters_shown(), "");
    assert_true(count_dots(COLOUR_PINK) > 0);
}

TEST(a_sign_is_hidden_by_what_passes_it_but_not_by_a_pause)
{
    resize(LAPTOP, BLOCKS_HALVES);
    surface_sprite(draw_prop(&art_brawler_town_arcade), outlined_square(), (struct point){118, 72},
                   (struct sprite_style){0});
    assert_string_equal(letters_shown(), "RCADE");
    struct surface *surface = draw_prop(&art_brawler_town_arcade);
    surface_fill_rect(surface, surface->view.visible, (struct paint){.blend = BLEND_DARKEN});
    assert_string_equal(letters_shown(), "ARCADE");
}

TEST(headlines_are_dots_in_the_smallest_mosaic_and_no_two_letters_are_alike)
{
    static const char letters[] = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ!?"; /* O is as 0 */
    static uint8_t drawn[sizeof letters][200 * 58];
    resize((struct size){100, 29}, BLOCKS_QUADRANTS);
    for (int i = 0; letters[i] != '\0'; i++) {
        surface_text(begin_on(COLOUR_NAVY), (struct point){100, 100}, (char[]){letters[i], '\0'},
                     (struct text_style){.size = TEXT_LARGE});
        memcpy(drawn[i], canvas.dots.pixels, sizeof drawn[i]);
        assert_string_equal(letters_shown(), "");
        for (int other = 0; other < i; other++) {
            assert_memory_not_equal(drawn[i], drawn[other], sizeof drawn[i]);
        }
    }
}

static bool column_shows(const struct cell *cells, int x, int top, int bottom, enum colour colour)
{
    for (int y = top; y < bottom; y++) {
        struct cell cell = cells[y * canvas.text.projection.dots.w + x];
        if (cell.paper == colour || cell.ink == colour) {
            return true;
        }
    }
    return false;
}

TEST(the_hockey_table_keeps_both_its_long_sides_at_any_height)
{
    static struct match match;
    struct game_setup setup = {.seating = {{OCCUPANT_BOT, OCCUPANT_BOT}}};
    match_start(&match, game_named("hockey"), setup);
    for (int i = 0; i < 20 * (BLOCKS_OCTANTS + 1); i++) {
        struct size size = {120, 29 + i % 20};
        resize(size, (enum block_set)(i / 20));
        match_draw(&match, &(struct game_view){.calm = true}, begin_on(COLOUR_BLACK));
        const struct cell *cells = block_canvas_finish(&canvas);
        assert_true(column_shows(cells, size.w / 4, 0, size.h / 2, COLOUR_RED));
        assert_true(column_shows(cells, size.w / 4, size.h / 2, size.h, COLOUR_RED));
    }
}

/* A row of doors and walls, with no sky between them to move more slowly. */
static void draw_street(int scroll, struct cell *row)
{
    static const struct brawl brawl;
    struct surface *surface = begin_on(COLOUR_BLACK);
    struct brawler_scene scene = {.brawl = &brawl,
                                  .view = &(struct game_view){.calm = true},
                                  .surface = surface,
                                  .visible = surface->view.visible,
                                  .origin = {-scroll, 0}};
    brawler_draw_scenery(&scene);
    int width = canvas.text.projection.dots.w;
    int y = project_point(&canvas.text.projection, (struct point){0, 150}).y;
    memcpy(row, block_canvas_finish(&canvas) + y * width, (size_t)width * sizeof *row);
}

TEST(scrolling_scenery_moves_by_whole_cells_and_never_changes)
{
    const struct size sizes[] = {{100, 30}, LAPTOP, {143, 41}, LARGE};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct cell before[200];
        struct cell after[200];
        size_t kept = (size_t)(sizes[i].w - 1) * sizeof *after;
        resize(sizes[i], BLOCKS_SEXTANTS);
        draw_street(0, after);
        int moves = 0;
        for (int scroll = 1; scroll <= 120; scroll++) {
            memcpy(before, after, sizeof before);
            draw_street(scroll, after);
            if (memcmp(before, after, kept) != 0) {
                assert_memory_equal(before + 1, after, kept);
                moves++;
            }
        }
        assert_true(moves >= 120 / 4);
    }
}

TEST(art_that_outgrows_the_cache_is_drawn_as_before)
{
    resize(LAPTOP, BLOCKS_OCTANTS);
    draw_prop(&art_brawler_town_arcade);
    int pink = count_dots(COLOUR_PINK);
    canvas.cache->room = 1;
    draw_prop(&art_brawler_town_hotel);
    draw_prop(&art_brawler_town_arcade);
    assert_int_equal(canvas.cache->count, 1);
    assert_int_equal(count_dots(COLOUR_PINK), pink);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text_until_something_covers_it),
        cmocka_unit_test(every_pattern_of_dots_has_a_character_of_its_own),
        cmocka_unit_test(the_characters_are_those_that_unicode_names),
        cmocka_unit_test(no_two_of_a_cells_colours_would_show_it_better),
        cmocka_unit_test(a_shrunken_sprite_keeps_its_outline_and_its_shape),
        cmocka_unit_test(a_sign_too_small_for_dots_is_text),
        cmocka_unit_test(a_sign_is_hidden_by_what_passes_it_but_not_by_a_pause),
        cmocka_unit_test(headlines_are_dots_in_the_smallest_mosaic_and_no_two_letters_are_alike),
        cmocka_unit_test(the_hockey_table_keeps_both_its_long_sides_at_any_height),
        cmocka_unit_test(scrolling_scenery_moves_by_whole_cells_and_never_changes),
        cmocka_unit_test(art_that_outgrows_the_cache_is_drawn_as_before),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    block_canvas_free(&canvas);
    return failed;
}
