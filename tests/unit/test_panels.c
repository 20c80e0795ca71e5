/* Framebuffer layouts and backlights, with values that QEMU has no device for. */

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/fbdev/layout.h"
#include "backends/station/backlight.h"
#include "system/brief.h"
#include "tests/unit/unit.h"

#define REFUSED (-1)

TEST(a_framebuffer_is_drawn_on_as_it_describes_itself_or_refused)
{
    static const struct {
        uint32_t bits, red, green_bits, blue, line_length, y_offset, bytes;
        int start;
        uint32_t pure_red;
    } devices[] = {
        /* bits, red, green_bits, blue, line_length, y_offset, bytes, start, pure_red */
        {16, 11, 6, 0, 960, 0, 307200, 0, 0xf800},      /* fbtft */
        {16, 0, 6, 11, 960, 0, 307200, 0, 0x001f},      /* blue on top */
        {32, 16, 8, 0, 2048, 0, 655360, 0, 0xff0000},   /* padded rows */
        {32, 0, 8, 16, 1920, 16, 1228800, 30720, 0xff}, /* scrolled by a line of text */
        {16, 11, 6, 0, 0, 0, 307200, 0, 0xf800},        /* no line length given */
        {16, 10, 5, 0, 960, 0, 307200, REFUSED},        /* 15 bits */
        {24, 16, 8, 0, 1440, 0, 460800, REFUSED},       /* three bytes */
        {16, 11, 6, 0, 960, 1, 307200, REFUSED},        /* runs past its memory */
        {32, 16, 8, 0, 960, 0, 1228800, REFUSED},       /* rows overlap */
    };
    for (int i = 0; i < COUNT_OF(devices); i++) {
        struct fb_fix_screeninfo fixed = {.line_length = devices[i].line_length,
                                          .smem_len = devices[i].bytes};
        struct fb_var_screeninfo mode = {.xres = 480,
                                         .yres = 320,
                                         .xres_virtual = 480,
                                         .yoffset = devices[i].y_offset,
                                         .bits_per_pixel = devices[i].bits,
                                         .red.offset = devices[i].red,
                                         .green.length = devices[i].green_bits,
                                         .blue.offset = devices[i].blue};
        struct fbdev_layout layout;
        assert_int_equal(fbdev_lay_out(&fixed, &mode, &layout), devices[i].start != REFUSED);
        if (devices[i].start == REFUSED) {
            continue;
        }
        assert_int_equal(layout.start, devices[i].start);

        struct pixel_canvas canvas;
        assert_true(pixel_canvas_init(&canvas, layout.buffer.size, SCALE_FIT));
        canvas.pixels[480 * 320 - 1] = COLOUR_RED;
        uint8_t *memory = calloc(1, layout.end);
        layout.buffer.memory = memory + layout.start;
        struct scanout *scanout = scanout_create(layout.buffer, 0);
        scanout_update(scanout, &canvas);
        uint32_t last = 0;
        for (uint32_t byte = 1; byte <= devices[i].bits / 8; byte++) {
            last = last << 8 | memory[layout.end - byte];
        }
        /* Whatever shade of red it is, that channel is over half full. */
        assert_true((last & devices[i].pure_red) > devices[i].pure_red / 2);
        scanout_destroy(scanout);
        pixel_canvas_free(&canvas);
        free(memory);
    }
}

static void write_number(const char *path, int number)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%d\n", number);
    fclose(file);
}

static long read_number(const char *path)
{
    char text[16] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_non_null(fgets(text, sizeof text, file));
    fclose(file);
    return strtol(text, NULL, 10);
}

TEST(a_backlight_never_goes_out)
{
    static const struct {
        int maximum, percent, level;
    } lamps[] = {
        /* maximum, percent, level */
        {255, 100, 255}, {255, 50, 128}, {255, 0, 26}, {31, 0, 4}, {31, 200, 31}, {1, 0, 1},
    };
    char folder[] = "/tmp/ttycade-lamps-XXXXXX";
    assert_true(mkdtemp(folder) != NULL && chdir(folder) == 0);
    assert_false(backlight_set(folder, 50));
    assert_int_equal(mkdir("10-0045", S_IRWXU), 0);
    write_number("10-0045/max_brightness", 255);
    assert_false(backlight_set(folder, 50));

    write_number("10-0045/brightness", 255);
    for (int i = 0; i < COUNT_OF(lamps); i++) {
        write_number("10-0045/max_brightness", lamps[i].maximum);
        assert_true(backlight_set(folder, lamps[i].percent));
        assert_int_equal(read_number("10-0045/brightness"), lamps[i].level);
    }
    unlink("10-0045/max_brightness");
    unlink("10-0045/brightness");
    assert_true(rmdir("10-0045") == 0 && chdir("/") == 0 && rmdir(folder) == 0);
}

TEST(a_devices_name_stays_text_and_is_cut_between_characters)
{
    assert_string_equal(brief_of("Pad: %s", "a\033[2J\n").text, "Pad: a?[2J?");
    assert_string_equal(brief_of("%s", "12345678901234567890123456789012345\303\251").text,
                        "12345678901234567890123456789012345");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_framebuffer_is_drawn_on_as_it_describes_itself_or_refused),
        cmocka_unit_test(a_backlight_never_goes_out),
        cmocka_unit_test(a_devices_name_stays_text_and_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
