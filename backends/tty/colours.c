#include "backends/tty/colours.h"

#include <limits.h>
#include <stdlib.h>

#define DIRECT_COLOURS 0x1000000

/* The first sixteen follow the user's theme. Then come a 6x6x6 cube and 24 greys. */
#define FIRST_CUBE 16
#define FIRST_GREY 232

static uint32_t cube_level(int step)
{
    return step == 0 ? 0 : (uint32_t)(55 + 40 * step);
}

static uint32_t rgb_of_index(int index)
{
    if (index >= FIRST_GREY) {
        return (uint32_t)(8 + 10 * (index - FIRST_GREY)) * 0x010101;
    }
    int cube = index - FIRST_CUBE;
    return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}

static int channel_gap(uint32_t a, uint32_t b, int shift)
{
    return (int)(a >> shift & UINT8_MAX) - (int)(b >> shift & UINT8_MAX);
}

/* The cube has few dark colours. Weighing hue keeps a dark blue from turning grey. */
static int distance(uint32_t a, uint32_t b)
{
    int red = channel_gap(a, b, 16);
    int green = channel_gap(a, b, 8);
    int blue = channel_gap(a, b, 0);
    int brightness = (3 * red + 6 * green + blue) / 10;
    return 3 * brightness * brightness + (red - green) * (red - green) +
           (blue - green) * (blue - green);
}

static int nearest_free_index(uint32_t rgb, const bool *taken)
{
    int nearest = FIRST_CUBE;
    int least = INT_MAX;
    for (int index = FIRST_CUBE; index < INDEXED_COLOURS; index++) {
        int gap = distance(rgb, rgb_of_index(index));
        if (!taken[index] && gap < least) {
            nearest = index;
            least = gap;
        }
    }
    return nearest;
}

/* Each colour gets an index of its own, which the terminal is then asked to tune to it. */
static void choose_numbers(struct colours *colours, bool direct)
{
    bool taken[INDEXED_COLOURS] = {false};
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        uint32_t rgb = palette[colour].rgb;
        if (direct) {
            colours->number[colour] = (int)rgb;
        } else if (rgb != 0) {
            colours->number[colour] = nearest_free_index(rgb, taken);
            taken[colours->number[colour]] = true;
        }
    }
}

void colours_choose(struct colours *colours, int count)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour != NULL && *no_colour != '\0') || count < BASIC_COLOURS) {
        colours->deepest = DEPTH_BOLD;
    } else if (count < INDEXED_COLOURS) {
        colours->deepest = DEPTH_BASIC;
    } else {
        colours->deepest = DEPTH_FULL;
        colours->indexed = count == INDEXED_COLOURS;
        choose_numbers(colours, count >= DIRECT_COLOURS);
    }
}
