#include "backends/tty/colours.h"

#include <assert.h>
#include <stdlib.h>

#define DIRECT_COLOURS 0x1000000

/* Each colour's place among the standard 256, past the sixteen of the user's theme. No two share
 * one, so each can be tuned. Where it cannot, hue matters more than brightness: the nearest by
 * distance would turn every dark colour grey. */
static const uint8_t index_of[PALETTE_SIZE] = {
    [COLOUR_BLACK] = 232,   [COLOUR_NIGHT] = 233,   [COLOUR_CHARCOAL] = 17, [COLOUR_SLATE] = 60,
    [COLOUR_STEEL] = 103,   [COLOUR_SILVER] = 146,  [COLOUR_MIST] = 189,    [COLOUR_WHITE] = 231,
    [COLOUR_MAROON] = 88,   [COLOUR_CRIMSON] = 124, [COLOUR_RED] = 203,     [COLOUR_SALMON] = 210,
    [COLOUR_UMBER] = 52,    [COLOUR_BROWN] = 95,    [COLOUR_TAN] = 173,     [COLOUR_PEACH] = 216,
    [COLOUR_CREAM] = 230,   [COLOUR_RUST] = 166,    [COLOUR_ORANGE] = 208,  [COLOUR_GOLD] = 220,
    [COLOUR_YELLOW] = 228,  [COLOUR_FOREST] = 22,   [COLOUR_GREEN] = 28,    [COLOUR_GRASS] = 77,
    [COLOUR_LIME] = 155,    [COLOUR_PINE] = 23,     [COLOUR_TEAL] = 37,     [COLOUR_AQUA] = 86,
    [COLOUR_MIDNIGHT] = 18, [COLOUR_NAVY] = 25,     [COLOUR_BLUE] = 27,     [COLOUR_AZURE] = 75,
    [COLOUR_SKY] = 117,     [COLOUR_ICE] = 195,     [COLOUR_PLUM] = 54,     [COLOUR_PURPLE] = 55,
    [COLOUR_ORCHID] = 170,  [COLOUR_PINK] = 212,
};

static void choose_numbers(struct colours *colours, bool direct)
{
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        assert((index_of[colour] == 0) == (palette[colour].rgb == 0));
        colours->number[colour] = direct ? (int)palette[colour].rgb : index_of[colour];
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
