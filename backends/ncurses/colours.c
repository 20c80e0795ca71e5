#include "backends/ncurses/colours.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#define DIRECT_COLOURS 0x1000000
#define BASIC_COLOURS 8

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
static void choose_numbers(struct colours *colours)
{
    bool taken[INDEXED_COLOURS] = {false};
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        uint32_t rgb = palette[colour].rgb;
        if (COLORS >= DIRECT_COLOURS) {
            colours->number[colour] = (int)rgb;
        } else if (rgb != 0) {
            colours->number[colour] = nearest_free_index(rgb, taken);
            taken[colours->number[colour]] = true;
        }
    }
}

void colours_start(struct colours *colours)
{
    colours->deepest = DEPTH_BOLD;
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour != NULL && *no_colour != '\0') || !has_colors() || start_color() == ERR) {
        return;
    }
    /* Otherwise curses takes the terminal's own colours for white on black, and leaves them. */
    use_default_colors();
    colours->deepest = COLORS >= INDEXED_COLOURS ? DEPTH_FULL : DEPTH_BASIC;
    if (colours->deepest == DEPTH_FULL) {
        choose_numbers(colours);
    }
}

static int pair_for(struct colours *colours, uint16_t *pair, int ink, int paper)
{
    if (*pair == 0 && colours->pairs_used + 1 < COLOR_PAIRS) {
        *pair = (uint16_t)++colours->pairs_used;
        init_extended_pair(*pair, ink, paper);
    }
    return *pair;
}

static struct pen basic_pen(struct colours *colours, const struct swatch *ink)
{
    /* A bright colour, where there are some, takes fewer bytes than going in and out of bold. */
    bool bright = ink->bold && COLORS == INDEXED_COLOURS;
    int number = (int)ink->basic + (bright ? BASIC_COLOURS : 0);
    int pair = pair_for(colours, &colours->basic_pair[bright][ink->basic], number, COLOR_BLACK);
    return (struct pen){pair, ink->bold && !bright};
}

enum colour colours_likeness(enum colour_depth depth, enum colour ink)
{
    if (depth < DEPTH_BASIC) {
        bool bold = depth == DEPTH_BOLD && palette[ink].bold && palette[ink].basic != BASIC_BLACK;
        return bold ? COLOUR_WHITE : COLOUR_SILVER;
    }
    for (int other = 0; depth == DEPTH_BASIC && other < (int)ink; other++) {
        if (palette[other].rgb != 0 && palette[other].basic == palette[ink].basic &&
            palette[other].bold == palette[ink].bold) {
            return (enum colour)other;
        }
    }
    return ink;
}

struct pen colours_pen(struct colours *colours, enum colour_depth depth, enum colour ink,
                       enum colour paper)
{
    if (depth < DEPTH_BASIC) {
        return (struct pen){.bold = colours_likeness(depth, ink) == COLOUR_WHITE};
    }
    if (depth == DEPTH_BASIC) {
        return basic_pen(colours, &palette[ink]);
    }
    return (struct pen){.pair = pair_for(colours, &colours->full_pair[paper][ink],
                                         colours->number[ink], colours->number[paper])};
}
