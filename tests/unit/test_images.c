/* The two image writers, read back as a terminal would, and where their images are put. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "backends/graphics/kitty.h"
#include "backends/graphics/placement.h"
#include "backends/graphics/sixel.h"
#include "core/rng.h"
#include "core/surface.h"
#include "tests/unit/unit.h"

#define WIDTH 70
#define HEIGHT 23
#define FRAMES 40
#define STRIDE (WIDTH * LARGEST_FACTOR)
#define UNSET 0xffffffffU

static struct rng rng;
static uint8_t dots[WIDTH * HEIGHT], shown[WIDTH * HEIGHT];
static uint32_t screen[HEIGHT * LARGEST_FACTOR][STRIDE];
static int pixels_set;

static uint8_t any_colour(void)
{
    int colour = 0;
    while (palette[colour].rgb == 0) {
        colour = rng_between(&rng, 0, PALETTE_SIZE - 1);
    }
    return (uint8_t)colour;
}

/* Runs of any length, from single dots to several rows. */
static void scribble(int runs, int longest)
{
    for (; runs > 0; runs--) {
        int start = rng_between(&rng, 0, WIDTH * HEIGHT - 1);
        int length = int_min(rng_between(&rng, 1, longest), WIDTH * HEIGHT - start);
        memset(dots + start, any_colour(), (size_t)length);
    }
}

static void check_screen(int factor, int tolerance)
{
    for (int y = 0; y < HEIGHT * factor; y++) {
        for (int x = 0; x < WIDTH * factor; x++) {
            uint32_t wanted = palette[dots[y / factor * WIDTH + x / factor]].rgb;
            for (int shift = 0; shift < 32; shift += 8) {
                int error = (uint8_t)(screen[y][x] >> shift) - (uint8_t)(wanted >> shift);
                assert_between(error, -tolerance, tolerance);
            }
        }
    }
}

static char *text_of(struct spool *spool)
{
    spool_add_bytes(spool, "", 1);
    assert_false(spool->failed);
    return spool->bytes;
}

static int take_number(char **text)
{
    *text += **text == ';';
    return (int)strtol(*text, text, 10);
}

static uint32_t take_register(char **text, uint32_t registers[PALETTE_SIZE])
{
    int number = take_number(text);
    assert_between(number, 0, sixel_registers() - 1);
    if (**text == ';') {
        assert_int_equal(take_number(text), 2);
        registers[number] = 0;
        for (int channel = 0; channel < 3; channel++) {
            registers[number] = registers[number] << 8 | (take_number(text) * 255 + 50) / 100;
        }
    }
    assert_int_not_equal(registers[number], UNSET);
    return registers[number];
}

static void put_sixel(struct point at, int bits, uint32_t colour, struct size size)
{
    for (int row = 0; row < SIXEL_BAND; row++) {
        if (bits >> row & 1) {
            assert_true(at.x < size.w && at.y + row < size.h);
            screen[at.y + row][at.x] = colour;
            pixels_set++;
        }
    }
}

static void show_sixel(char *text)
{
    const char *header = "\033P0;1;0q\"1;1";
    assert_memory_equal(text, header, strlen(header));
    text += strlen(header);
    struct size size = {0};
    size.w = take_number(&text);
    size.h = take_number(&text);
    uint32_t registers[PALETTE_SIZE];
    memset(registers, UINT8_MAX, sizeof registers);
    uint32_t colour = UNSET;
    for (struct point at = {0}; strcmp(text, "\033\\") != 0;) {
        char command = *text++;
        if (command == '#') {
            colour = take_register(&text, registers);
        } else if (command == '$' || command == '-') {
            at = (struct point){0, at.y + (command == '-' ? SIXEL_BAND : 0)};
            assert_true(at.y < size.h);
        } else {
            int count = command == '!' ? take_number(&text) : 1;
            int bits = (command == '!' ? *text++ : command) - '?';
            assert_between(bits, 0, 63);
            for (; count > 0; count--, at.x++) {
                put_sixel(at, bits, colour, size);
            }
        }
    }
}

static void send_sixel(int factor)
{
    int changed = 0;
    for (int i = 0; i < COUNT_OF(dots); i++) {
        changed += dots[i] != shown[i];
    }
    if (changed == 0) {
        return;
    }
    struct spool spool = {0};
    sixel_write(&(struct image){dots, {WIDTH, HEIGHT}, factor}, shown, &spool);
    pixels_set = 0;
    show_sixel(text_of(&spool));
    assert_int_equal(pixels_set, changed * factor * factor);
    memcpy(shown, dots, sizeof shown);
    free(spool.bytes);
}

TEST(sixels_set_just_what_changed_and_add_up_to_the_picture)
{
    rng = rng_seeded(1);
    for (int factor = 1; factor <= LARGEST_FACTOR; factor++) {
        memset(dots, COLOUR_BLACK, sizeof dots);
        memset(shown, UINT8_MAX, sizeof shown);
        memset(screen, UINT8_MAX, sizeof screen);
        for (int frame = 0; frame < SAMPLE(FRAMES); frame++) {
            scribble(frame % 4 == 0 ? 2000 : 3, frame % 2 == 0 ? 2 : 200);
            send_sixel(factor);
            check_screen(factor, 1); /* colours are sent in percent */
        }
    }
}

static void decode_base64(const char *text, size_t length, struct spool *into)
{
    const char *alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    assert_true(length % 4 == 0 && length <= 4096);
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < length && text[i] != '='; i++) {
        bits = bits << 6 | (uint32_t)(strchr(alphabet, text[i]) - alphabet);
        count += 6;
        if (count >= 8) {
            count -= 8;
            spool_add_bytes(into, &(char){(char)(bits >> count)}, 1);
        }
    }
}

/* Returns the number of chunks. */
static int show_kitty(const char *text)
{
    struct spool png = {0};
    int chunks = 0;
    for (bool more = true; more; chunks++) {
        const char *payload = strchr(text, ';') + 1;
        more = payload[-2] == '1';
        text = strchr(payload, '\033');
        decode_base64(payload, (size_t)(text - payload), &png);
    }
    assert_string_equal(text, "\033\\" KITTY_DELETE(KITTY_ODD_ID));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, png.bytes, png.length));
    assert_true(image.format & PNG_FORMAT_FLAG_COLORMAP);
    static uint8_t rgb[HEIGHT * LARGEST_FACTOR][STRIDE][3];
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, rgb, sizeof *rgb, NULL));
    for (size_t y = 0; y < image.height; y++) {
        for (size_t x = 0; x < image.width; x++) {
            screen[y][x] = (uint32_t)(rgb[y][x][0] << 16 | rgb[y][x][1] << 8 | rgb[y][x][2]);
        }
    }
    free(png.bytes);
    return chunks;
}

TEST(a_kitty_image_is_the_picture_exactly)
{
    rng = rng_seeded(2);
    memset(dots, COLOUR_BLACK, sizeof dots);
    int most_chunks = 0;
    for (int frame = 0; frame < 3 * LARGEST_FACTOR; frame++) {
        int factor = 1 + frame % LARGEST_FACTOR;
        struct spool spool = {0};
        scribble(400, 2);
        memset(screen, UINT8_MAX, sizeof screen);
        kitty_write(&(struct image){dots, {WIDTH, HEIGHT}, factor}, false, false, &spool);
        most_chunks = int_max(most_chunks, show_kitty(text_of(&spool)));
        check_screen(factor, 0);
        free(spool.bytes);
    }
    assert_true(most_chunks > 1);
}

static void check_placement(const struct terminfo *terminfo, struct size window)
{
    struct placement at = placement_in(terminfo, window);
    struct size cell = terminfo->cell;
    struct size size = {at.dots.w * at.factor, at.dots.h * at.factor};
    if (at.factor == 0) {
        assert_true(window.w * cell.w < STAGE_LONG || (window.h - 1) * cell.h < STAGE_SHORT);
        return;
    }
    assert_true(at.dots.w >= STAGE_LONG && at.dots.h >= STAGE_SHORT && at.dots.w > at.dots.h);
    assert_true(at.corner.x * cell.w + size.w <= window.w * cell.w);
    if (at.by_sixel) {
        int bands = (size.h + SIXEL_BAND - 1) / SIXEL_BAND;
        assert_true(at.corner.y * cell.h + bands * SIXEL_BAND <= (window.h - 1) * cell.h);
        assert_true(size.w <= 1000 && size.h <= 1000);
    } else {
        assert_true(at.corner.y * cell.h + size.h <= window.h * cell.h);
    }
}

TEST(the_whole_stage_is_shown_and_a_sixel_never_reaches_the_last_row)
{
    rng = rng_seeded(3);
    static struct terminfo terminfo = {.ansi = true, .colours.deepest = DEPTH_FULL};
    for (int trial = 0; trial < 100000; trial++) {
        terminfo.traits = (struct traits){.complete = true,
                                          .kitty_images = trial % 2 == 0,
                                          .sixel = true,
                                          .largest_sixel = {1000, 1000}};
        terminfo.cell.w = rng_between(&rng, 3, 24);
        terminfo.cell.h = rng_between(&rng, 6, 48);
        struct size window = {rng_between(&rng, 1, 300), 0};
        window.h = rng_between(&rng, 1, 100);
        check_placement(&terminfo, window);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixels_set_just_what_changed_and_add_up_to_the_picture),
        cmocka_unit_test(a_kitty_image_is_the_picture_exactly),
        cmocka_unit_test(the_whole_stage_is_shown_and_a_sixel_never_reaches_the_last_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
