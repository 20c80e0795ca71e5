/* The fast ways to the screen, pixel for pixel against plain ones written here. */
#include <stdlib.h>
#include <string.h>

#include "backends/raster/scanout.h"
#include "data/hockey.h"
#include "games/games.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

#define BUFFERS 2
#define PADDING 40 /* bytes at the end of each row, which must stay untouched */
#define UNTOUCHED 0xa5

static size_t pixel_bytes(struct framebuffer buffer)
{
    return buffer.format == PIXELS_RGB565 ? sizeof(uint16_t) : sizeof(uint32_t);
}

static struct framebuffer buffer_create(struct size size, enum pixel_format format)
{
    struct framebuffer buffer = {.size = size, .format = format};
    buffer.pitch = (size_t)size.w * pixel_bytes(buffer) + PADDING;
    buffer.memory = test_malloc(buffer.pitch * (size_t)size.h);
    memset(buffer.memory, UNTOUCHED, buffer.pitch * (size_t)size.h);
    return buffer;
}

static uint32_t plain_pixel(const struct pixel_canvas *canvas, struct framebuffer buffer, int turns,
                            struct point at)
{
    struct size size = buffer.size;
    for (int i = 0; i < turns; i++) {
        at = (struct point){at.y, size.w - 1 - at.x};
        size = (struct size){size.h, size.w};
    }
    struct size dots = canvas->projection.dots;
    int x = at.x * dots.w / canvas->magnified.w;
    int y = at.y * dots.h / canvas->magnified.h;
    uint32_t rgb = palette[canvas->pixels[y * dots.w + x]].rgb;
    if (buffer.format == PIXELS_RGB565) {
        return (rgb >> 19) << 11 | (rgb >> 10 & 63) << 5 | (rgb >> 3 & 31);
    }
    return rgb;
}

static void assert_shows(struct framebuffer buffer, const struct pixel_canvas *canvas, int turns)
{
    for (int y = 0; y < buffer.size.h; y++) {
        const uint8_t *row = (const uint8_t *)buffer.memory + (size_t)y * buffer.pitch;
        for (int x = 0; x < buffer.size.w; x++) {
            uint32_t pixel = buffer.format == PIXELS_RGB565 ? ((const uint16_t *)row)[x]
                                                            : ((const uint32_t *)row)[x];
            if (pixel != plain_pixel(canvas, buffer, turns, (struct point){x, y})) {
                fail_msg("%dx%d turned %d differs at %d, %d", buffer.size.w, buffer.size.h, turns,
                         x, y);
            }
        }
        assert_int_equal(row[buffer.pitch - PADDING], UNTOUCHED);
    }
}

static void draw_later(struct match *match, int ticks, struct pixel_canvas *canvas)
{
    for (int i = 0; i < ticks; i++) {
        match_play(match, (struct tick_records){0}, &(struct cues){0});
    }
    match_draw(match, &(struct game_view){0}, pixel_canvas_begin(canvas, match->game->staging));
}

/* Each game in turn, flipping between two buffers that get only what changed. */
static void check_screen(struct size size, int turns, enum pixel_format format,
                         enum scale_policy policy)
{
    const int frames_each = 6;
    struct pixel_canvas canvas;
    static struct match match;
    struct framebuffer buffer[BUFFERS] = {buffer_create(size, format), buffer_create(size, format)};
    struct scanout *scanout[BUFFERS] = {scanout_create(buffer[0], turns),
                                        scanout_create(buffer[1], turns)};
    assert_true(pixel_canvas_init(&canvas, turned_size(size, turns), policy));
    for (int game = 0; game < game_count; game++) {
        match_start(&match, games[game], setup_for(games[game], (uint32_t)size.w, LEVEL_EASY, 0));
        for (int frame = 0; frame < frames_each; frame++) {
            draw_later(&match, frame == 0 ? SECONDS(5) : frame, &canvas);
            scanout_update(scanout[frame % BUFFERS], &canvas);
            if (frame >= frames_each - BUFFERS) {
                assert_shows(buffer[frame % BUFFERS], &canvas, turns);
            }
        }
    }
    pixel_canvas_free(&canvas);
    for (int i = 0; i < BUFFERS; i++) {
        scanout_destroy(scanout[i]);
        test_free(buffer[i].memory);
    }
}

TEST(both_buffers_match_a_plain_full_redraw)
{
    static const struct size sizes[] = {{800, 480}, {1366, 768}, {720, 1280}, {321, 239}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int turns = 0; turns < 4; turns++) {
            enum pixel_format format = (turns / 2 + size) % 2 ? PIXELS_RGB565 : PIXELS_XRGB8888;
            check_screen(sizes[size], turns, format, (enum scale_policy)((size + turns) % 4));
        }
    }
    for (int turns = 0; turns < 4; turns++) {
        check_screen((struct size){800, 480}, turns, PIXELS_XRGB8888, SCALE_FIT); /* doubled */
    }
    check_screen((struct size){1920, 1080}, 0, PIXELS_XRGB8888, SCALE_FIT);
    check_screen((struct size){3840, 300}, 0, PIXELS_XRGB8888, SCALE_STRETCH);
}

static void check_one_dot(int turns, struct point in_buffer)
{
    struct pixel_canvas canvas;
    struct framebuffer buffer = buffer_create((struct size){800, 480}, PIXELS_XRGB8888);
    struct scanout *scanout = scanout_create(buffer, turns);
    assert_true(pixel_canvas_init(&canvas, turned_size(buffer.size, turns), SCALE_FIT));
    assert_int_equal(scanout_update(scanout, &canvas).h, 480);
    assert_true(rect_is_empty(scanout_update(scanout, &canvas)));

    uint8_t *first = buffer.memory;
    *first = UNTOUCHED;
    surface_fill_rect(&canvas.surface, (struct rect){100, 50, 1, 1},
                      (struct paint){.colour = COLOUR_RED});
    struct rect damage = scanout_update(scanout, &canvas);
    assert_true(rect_contains(damage, in_buffer));
    assert_true(damage.w <= 16 && damage.h == 2);
    assert_int_equal(*first, UNTOUCHED);
    scanout_destroy(scanout);
    pixel_canvas_free(&canvas);
    test_free(buffer.memory);
}

TEST(only_what_changed_is_written)
{
    check_one_dot(0, (struct point){201, 101});
    check_one_dot(1, (struct point){698, 201});
    check_one_dot(2, (struct point){598, 378});
    check_one_dot(3, (struct point){101, 278});
}

TEST(a_sprite_copied_in_vectors_matches_its_picture)
{
    static const char row[] = "R.G..BBW.YY...R.G..BBW.YY...R.G..BBW.";
    const int width = (int)strlen(row);
    struct picture picture = *art_hockey_cup.pixels;
    picture.size = (struct size){width, 1};
    picture.anchor = (struct point){0, 0};
    picture.colours = row;
    picture.tinted = false;
    struct sprite sprite = {.pixels = &picture, .pixel_sizes = 1};
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, (struct size){STAGE_LONG, STAGE_SHORT}, SCALE_FIT));
    for (int left = -width; left < width; left++) {
        memset(canvas.pixels, COLOUR_NAVY, STAGE_LONG);
        surface_sprite(&canvas.surface, &sprite, (struct point){left, 0}, (struct sprite_style){0});
        for (int x = 0; x < STAGE_LONG; x++) {
            bool inked = x >= left && x < left + width && row[x - left] != COLOUR_CLEAR;
            assert_int_equal(canvas.pixels[x], inked ? row[x - left] : COLOUR_NAVY);
        }
    }
    pixel_canvas_free(&canvas);
}

static void assert_visible(enum scale_policy policy, int w, int h)
{
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, (struct size){1920, 1080}, policy));
    assert_int_equal(canvas.surface.view.visible.w, w);
    assert_int_equal(canvas.surface.view.visible.h, h);
    pixel_canvas_free(&canvas);
}

TEST(each_scale_policy_shows_its_own_part_of_the_stage)
{
    assert_visible(SCALE_FIT, 427, 240);
    assert_visible(SCALE_INTEGER, 480, 270);
    assert_visible(SCALE_FILL, 400, 225);
    assert_visible(SCALE_STRETCH, 400, 240);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_buffers_match_a_plain_full_redraw),
        cmocka_unit_test(only_what_changed_is_written),
        cmocka_unit_test(a_sprite_copied_in_vectors_matches_its_picture),
        cmocka_unit_test(each_scale_policy_shows_its_own_part_of_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
