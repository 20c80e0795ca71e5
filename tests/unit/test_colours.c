/* The palette among a terminal's standard 256 colours. */
#include <math.h>
#include <stdlib.h>

#include "backends/tty/colours.h"
#include "tests/unit/unit.h"

#define FIRST_CUBE 16
#define FIRST_GREY 232
/* A colour whose channels are closer than this may pass for a grey. */
#define FAINT 24

static int cube_level(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

/* The angle is the hue, and the length how far it is from grey. */
struct tint {
    double x, y;
};

static struct tint tint_of(int red, int green, int blue)
{
    return (struct tint){red - (green + blue) / 2.0, (green - blue) * sqrt(3) / 2};
}

static struct tint tint_of_index(int index)
{
    int cube = index < FIRST_GREY ? index - FIRST_CUBE : 0;
    return tint_of(cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6));
}

TEST(each_colour_has_its_own_index_and_keeps_its_hue)
{
    struct colours colours = {0};
    unsetenv("NO_COLOR");
    colours_choose(&colours, INDEXED_COLOURS);
    bool taken[INDEXED_COLOURS] = {false};
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        int rgb = (int)palette[colour].rgb;
        int index = colours.number[colour];
        if (rgb == 0) {
            continue;
        }
        assert_between(index, FIRST_CUBE, INDEXED_COLOURS - 1);
        assert_false(taken[index]);
        taken[index] = true;

        struct tint wanted = tint_of(rgb >> 16, rgb >> 8 & UINT8_MAX, rgb & UINT8_MAX);
        struct tint shown = tint_of_index(index);
        double lengths = hypot(wanted.x, wanted.y) * hypot(shown.x, shown.y);
        bool same_hue = wanted.x * shown.x + wanted.y * shown.y > lengths * cos(M_PI / 6);
        if (hypot(wanted.x, wanted.y) >= FAINT && !same_hue) {
            fail_msg("%06x is shown as colour %d, of another hue", (unsigned)rgb, index);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_colour_has_its_own_index_and_keeps_its_hue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
