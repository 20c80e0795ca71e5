/* The choice of a display mode, among lists that QEMU's displays do not offer. */

#include "backends/drm/modes.h"
#include "tests/unit/unit.h"

#define HDMI DRM_MODE_CONNECTOR_HDMIA
#define ANY_SIZE ((struct size){0, 0})

/* With a million dots to a frame, the clock in kHz is the rate in millihertz. */
#define MODE(w, h, millihertz, kind)                                                               \
    {                                                                                              \
        .hdisplay = (w), .vdisplay = (h), .clock = (millihertz), .htotal = 1000, .vtotal = 1000,   \
        .type = (kind)                                                                             \
    }
#define PREFERRED(w, h, millihertz) MODE(w, h, millihertz, DRM_MODE_TYPE_PREFERRED)
#define OTHER(w, h, millihertz) MODE(w, h, millihertz, 0)

/* Returns the index of the chosen mode, or -1. */
static int choose(uint32_t type, drmModeModeInfo *modes, int count, struct size wanted)
{
    drmModeConnector connector = {.connector_type = type, .modes = modes, .count_modes = count};
    const drmModeModeInfo *mode = modes_choose(&connector, wanted);
    return mode == NULL ? -1 : (int)(mode - modes);
}

TEST(a_television_gets_720_lines_at_60_hertz)
{
    drmModeModeInfo modes[] = {
        PREFERRED(3840, 2160, 30000), OTHER(1920, 1080, 120000), OTHER(1920, 1080, 60000),
        OTHER(1280, 720, 59940),      OTHER(1280, 720, 60000),   OTHER(1280, 720, 50000),
        OTHER(1024, 768, 60000),      OTHER(720, 480, 60000),
    };
    assert_int_equal(choose(HDMI, modes, COUNT_OF(modes), ANY_SIZE), 4);
    assert_int_equal(choose(HDMI, modes, 3, ANY_SIZE), 2);
    assert_int_equal(choose(HDMI, modes, COUNT_OF(modes), (struct size){1920, 1080}), 2);
    assert_int_equal(choose(HDMI, modes, COUNT_OF(modes), (struct size){800, 480}), -1);
}

TEST(a_panel_gets_its_own_mode)
{
    drmModeModeInfo small[] = {OTHER(1920, 1080, 60000), OTHER(1280, 720, 60000),
                               PREFERRED(1024, 600, 59800)};
    drmModeModeInfo large[] = {PREFERRED(1920, 1080, 60000), OTHER(1280, 720, 60000)};
    assert_int_equal(choose(HDMI, small, COUNT_OF(small), ANY_SIZE), 2);
    assert_int_equal(choose(DRM_MODE_CONNECTOR_DSI, large, COUNT_OF(large), ANY_SIZE), 0);
}

TEST(a_monitor_keeps_its_shape_unless_that_is_too_much_to_draw)
{
    drmModeModeInfo tall[] = {PREFERRED(1920, 1200, 60000), OTHER(1280, 800, 60000),
                              OTHER(1280, 720, 60000)};
    drmModeModeInfo wide[] = {PREFERRED(3440, 1440, 60000), OTHER(1280, 720, 60000)};
    assert_int_equal(choose(HDMI, tall, COUNT_OF(tall), ANY_SIZE), 1);
    assert_int_equal(choose(HDMI, wide, COUNT_OF(wide), ANY_SIZE), 1);
}

/* After video=HDMI-A-1:800x480@60D on a panel with no EDID, and video=HDMI-A-1:1920x1080@50. */
TEST(the_owners_mode_wins)
{
    drmModeModeInfo no_edid[] = {
        OTHER(1024, 768, 60004), OTHER(800, 600, 60317), OTHER(848, 480, 60000),
        MODE(800, 480, 59476, DRM_MODE_TYPE_USERDEF), OTHER(640, 480, 59940)};
    drmModeModeInfo television[] = {PREFERRED(1920, 1080, 60000),
                                    MODE(1920, 1080, 50000, DRM_MODE_TYPE_USERDEF),
                                    OTHER(1280, 720, 60000)};
    assert_int_equal(choose(HDMI, no_edid, COUNT_OF(no_edid), ANY_SIZE), 3);
    assert_int_equal(choose(HDMI, no_edid, COUNT_OF(no_edid), (struct size){640, 480}), 4);
    assert_int_equal(choose(HDMI, television, COUNT_OF(television), ANY_SIZE), 1);
}

TEST(no_preference_and_a_nonsensical_rate_still_give_a_mode)
{
    drmModeModeInfo modes[] = {OTHER(480, 320, 10), OTHER(320, 240, 60000)};
    assert_int_equal(choose(DRM_MODE_CONNECTOR_SPI, modes, COUNT_OF(modes), ANY_SIZE), 0);
    assert_int_equal(choose(DRM_MODE_CONNECTOR_SPI, modes, 0, ANY_SIZE), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_television_gets_720_lines_at_60_hertz),
        cmocka_unit_test(a_panel_gets_its_own_mode),
        cmocka_unit_test(a_monitor_keeps_its_shape_unless_that_is_too_much_to_draw),
        cmocka_unit_test(the_owners_mode_wins),
        cmocka_unit_test(no_preference_and_a_nonsensical_rate_still_give_a_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
