/* What Flappy looks like on the real canvases, where that bears on play. */
#include "backends/raster/cell_canvas.h"
#include "backends/raster/pixel_canvas.h"
#include "tests/unit/flappy_support.h"

static const struct size terminals[] = {{80, 24},  {64, 20},  {80, 23}, {100, 30},
                                        {120, 40}, {200, 56}, {80, 50}, {300, 24}};
static const struct size screens[] = {{800, 480}, {1024, 600}, {1920, 1080}, {720, 1280},
                                      {480, 320}, {320, 240},  {320, 480},   {2560, 720}};

static struct cell_canvas cells;

static void draw_cells(const struct flappy *game, struct size size)
{
    assert_true(cell_canvas_resize(&cells, size));
    flappy_game.draw(game, &(struct game_view){0}, cell_canvas_begin(&cells, flappy_game.staging));
}

static struct cell cell_at(int x, int y)
{
    return cells.cells[y * cells.projection.dots.w + x];
}

/* -1 if the row does not have it. */
static int column_of(const char *text, int row, int from)
{
    int length = (int)strlen(text);
    for (int x = from; x + length <= cells.projection.dots.w; x++) {
        int matched = 0;
        while (matched < length && cell_at(x + matched, row).glyph == text[matched]) {
            matched++;
        }
        if (matched == length) {
            return x;
        }
    }
    return -1;
}

static int floor_row(void)
{
    int row = 0;
    while (column_of("========================", row, 0) < 0) {
        row++;
    }
    return row;
}

static double row_height(void)
{
    return units(cells.surface.view.grain.y) * 720 / 210;
}

TEST(a_rival_at_another_machine_sets_no_best_here)
{
    const int best_row = 22;
    struct flappy game = game_at_pipe(0, LEVEL_NORMAL, 2);
    game.birds[0].score = 4;
    game.birds[1].score = 1;
    assert_true(cell_canvas_resize(&cells, terminals[0]));
    for (int apart = 0; apart <= 1; apart++) {
        struct game_view view = {.viewer = 1, .best = 2, .apart = apart};
        flappy_game.draw(&game, &view, cell_canvas_begin(&cells, flappy_game.staging));
        assert_true(column_of(apart ? " BEST 2" : "NEW BEST 4", best_row, 0) >= 0);
    }
}

TEST(backdrops_fill_every_screen)
{
    for (int i = 0; i < COUNT_OF(screens) * (SCALE_STRETCH + 1); i++) {
        struct flappy game = game_at_pipe(i, LEVEL_NORMAL, 1);
        game.birds[0].at.y = FIX(690);
        wait_ticks(&game, 2);
        struct pixel_canvas canvas;
        assert_true(pixel_canvas_init(&canvas, screens[i % COUNT_OF(screens)],
                                      (enum scale_policy)(i / COUNT_OF(screens))));
        flappy_game.draw(&game, &(struct game_view){0}, &canvas.surface);
        struct size dots = canvas.projection.dots;
        assert_null(memchr(canvas.pixels, COLOUR_NONE, (size_t)(dots.w * dots.h)));
        pixel_canvas_free(&canvas);
    }
}

/* The rows between the flanges lie wholly in the true gap, and waste less than a row each side. */
TEST(in_ascii_what_looks_clear_is_clear)
{
    for (int i = 0; i < 20 * COUNT_OF(terminals); i++) {
        struct flappy game = game_at_pipe(i, (enum level)(i / 40), 1);
        draw_cells(&game, terminals[i % COUNT_OF(terminals)]);
        int floor = floor_row();
        double column_width = units(cells.surface.view.grain.x) * 720 / 210;
        int column = (int)((units(flappy_pipe_x(&game, 2)) + 48) / column_width);
        struct gap gap = flappy_gap(&game, 2);

        int top = floor - (int)(units(gap.top + gap.bottom) / 2 / row_height()) - 1;
        int bottom = top;
        while (cell_at(column, top - 1).glyph != '=') {
            top--;
        }
        while (cell_at(column, bottom).glyph != '=') {
            bottom++;
        }
        double spare_above = units(gap.top) - (floor - top) * row_height();
        double spare_below = (floor - bottom) * row_height() - units(gap.bottom);
        assert_true(spare_above > -0.1 && spare_above < row_height() + 0.1);
        assert_true(spare_below > -0.1 && spare_below < row_height() + 0.1);
    }
}

static bool is_obstacle(int x, int y)
{
    struct size size = cells.projection.dots;
    if (!rect_contains((struct rect){0, 0, size.w, size.h}, (struct point){x, y})) {
        return false;
    }
    struct cell cell = cell_at(x, y);
    return cell.glyph != ' ' && strchr("|:#[=]", cell.glyph) != NULL &&
           (cell.ink == COLOUR_GRASS || cell.ink == COLOUR_GOLD || cell.ink == COLOUR_LIME);
}

/* At the moment of a crash the bird is white, as otherwise only snow, stars and scores are. */
static bool bird_touches_an_obstacle(void)
{
    int columns = FIX(70) / cells.surface.view.grain.x;
    for (int y = 0; y < cells.projection.dots.h; y++) {
        for (int x = 0; x < columns; x++) {
            struct cell cell = cell_at(x, y);
            bool is_bird = cell.ink == COLOUR_WHITE && strchr("^+", cell.glyph) == NULL;
            for (int near = 0; is_bird && near < 9; near++) {
                if (is_obstacle(x + near % 3 - 1, y + near / 3 - 1)) {
                    return true;
                }
            }
        }
    }
    return false;
}

TEST(in_ascii_a_bird_that_crashes_is_seen_to_touch)
{
    for (int seed = 0; seed < 150 * COUNT_OF(terminals); seed++) {
        struct flappy game = game_at_pipe(seed, LEVEL_NORMAL, 0);
        struct rng rng = rng_seeded((uint32_t)seed);
        while (!bird_has_crashed(&game.birds[0])) {
            tick(&game, rng_chance(&rng, 3));
        }
        struct size size = terminals[seed % COUNT_OF(terminals)];
        draw_cells(&game, size);
        if (!bird_touches_an_obstacle()) {
            fail_msg("seed %d at %dx%d, tilt %d", seed, size.w, size.h, game.birds[0].tilt);
        }
    }
}

TEST(in_pixels_the_pipe_is_where_it_collides)
{
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, (struct size){800, 480}, SCALE_FIT));
    for (int seed = 0; seed < 20; seed++) {
        struct flappy game = game_at_pipe(seed, LEVEL_EXPERT, 1);
        flappy_game.draw(&game, &(struct game_view){0}, &canvas.surface);
        const double scale = units(FIX_RATIO(210, 720));
        int left = (int)(units(flappy_pipe_x(&game, 2)) * scale);
        int top = (int)(210 - units(flappy_gap(&game, 2).top) * scale);
        int bottom = (int)(210 - units(flappy_gap(&game, 2).bottom) * scale);
        for (int x = left; x < left + 28; x++) {
            assert_int_equal(canvas.pixels[top * 400 + x], COLOUR_NIGHT);
            assert_int_equal(canvas.pixels[bottom * 400 + x], COLOUR_NIGHT);
        }
    }
    pixel_canvas_free(&canvas);
}

TEST(pipes_never_slide_against_the_floor)
{
    const int turf_period = 8;
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 1);
        int first_offset = 0;
        for (int frame = 0; frame < 25; frame++) {
            draw_cells(&game, terminals[i]);
            int past_the_bird = FIX(75) / cells.surface.view.grain.x;
            int pipe = column_of("|:", floor_row() - 1, past_the_bird);
            int turf = column_of("//", floor_row() + 1, 0);
            assert_true(pipe >= 0 && turf >= 0);
            int offset = int_wrap(pipe - turf, turf_period);
            first_offset = frame == 0 ? offset : first_offset;
            assert_int_equal(offset, first_offset);
            steer(&game, 0);
            tick(&game, false);
        }
    }
}

TEST(the_ready_sign_splits_away_in_rows)
{
    struct flappy game = new_game(2, LEVEL_NORMAL, 1);
    draw_cells(&game, terminals[0]);
    int left = column_of("+---", 1, 0);
    int words = column_of("flap to take off", 5, 0);
    assert_true(left > 0 && words > 0);
    assert_int_equal(column_of("+---", 6, 0), left);

    tick(&game, true);
    wait_ticks(&game, 8);
    draw_cells(&game, terminals[0]);
    int shift = left - column_of("+---", 1, 0);
    assert_in_range(shift, 1, left);
    assert_int_equal(column_of("flap to take off", 5, 0), words - shift);
    assert_int_equal(column_of("+---", 6, 0), left + shift);

    wait_ticks(&game, 25);
    draw_cells(&game, terminals[0]);
    assert_int_equal(column_of("---", 1, 0), -1);
}

static void assert_same_cells(const struct cell *expected, struct rect box)
{
    for (int y = box.y; y < rect_bottom(box); y++) {
        for (int x = box.x; x < rect_right(box); x++) {
            assert_int_equal(cell_at(x, y).glyph, expected[y * 80 + x].glyph);
        }
    }
}

TEST(no_pipe_shows_through_or_touches_the_score)
{
    static struct cell first[80 * 24];
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 18);
    while (game.birds[0].score == 18) {
        steer(&game, 0);
        tick(&game, false);
    }
    draw_cells(&game, terminals[0]);
    memcpy(first, cells.cells, sizeof first);
    int plate = column_of("+-----------+", 3, 0);
    assert_true(plate > 0);
    while (game.birds[0].score == 19) {
        draw_cells(&game, terminals[0]);
        assert_same_cells(first, (struct rect){plate, 0, 13, 4});
        steer(&game, 0);
        tick(&game, false);
    }
}

static int count_pixels(const struct flappy *game, struct game_view view, enum colour colour)
{
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, (struct size){800, 480}, SCALE_FIT));
    if (view.preview) {
        canvas.surface.view.visible = (struct rect){210, 70, 160, 90};
        surface_clip(&canvas.surface, canvas.surface.view.visible);
    }
    flappy_game.draw(game, &view, &canvas.surface);
    int count = 0;
    for (int i = 0; i < STAGE_LONG * STAGE_SHORT; i++) {
        count += canvas.pixels[i] == colour;
    }
    pixel_canvas_free(&canvas);
    return count;
}

/* Nothing else in the picture has the bird's red. */
TEST(the_preview_keeps_the_whole_bird_in_sight)
{
    struct flappy game = new_game(3, LEVEL_HARD, 0);
    for (int frame = 0; frame < 100; frame++) {
        wait_ticks(&game, 17);
        int red = count_pixels(&game, (struct game_view){0}, COLOUR_RED);
        assert_true(red > 0);
        assert_int_equal(count_pixels(&game, (struct game_view){.preview = true}, COLOUR_RED), red);
    }
}

TEST(a_calm_crash_does_not_flash)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 1);
    game.birds[0].at.y = FIX(690);
    tick(&game, false);
    assert_true(count_pixels(&game, (struct game_view){.calm = true}, COLOUR_WHITE) + 100 <
                count_pixels(&game, (struct game_view){0}, COLOUR_WHITE));
}

static int free_cells(void **state)
{
    (void)state;
    cell_canvas_free(&cells);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_at_another_machine_sets_no_best_here),
        cmocka_unit_test(backdrops_fill_every_screen),
        cmocka_unit_test(in_ascii_what_looks_clear_is_clear),
        cmocka_unit_test(in_ascii_a_bird_that_crashes_is_seen_to_touch),
        cmocka_unit_test(in_pixels_the_pipe_is_where_it_collides),
        cmocka_unit_test(pipes_never_slide_against_the_floor),
        cmocka_unit_test(the_ready_sign_splits_away_in_rows),
        cmocka_unit_test(no_pipe_shows_through_or_touches_the_score),
        cmocka_unit_test(the_preview_keeps_the_whole_bird_in_sight),
        cmocka_unit_test(a_calm_crash_does_not_flash),
    };
    return cmocka_run_group_tests(tests, NULL, free_cells);
}
