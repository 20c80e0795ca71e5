/* The one palette. A colour's value is the letter that stands for it in the art files, so a
 * sprite's rows are its pixels; the art compiler reads the letters from this file. */
#ifndef TTYCADE_CORE_PALETTE_H
#define TTYCADE_CORE_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

enum colour {
    COLOUR_NONE = 0,
    COLOUR_CLEAR = '.', /* in art: what is behind shows through */

    COLOUR_BLACK = '#',
    COLOUR_NIGHT = 'k',
    COLOUR_CHARCOAL = 'K',
    COLOUR_SLATE = 'a',
    COLOUR_STEEL = 's',
    COLOUR_SILVER = 'S',
    COLOUR_MIST = 'w',
    COLOUR_WHITE = 'W',

    COLOUR_MAROON = 'm',
    COLOUR_CRIMSON = 'r',
    COLOUR_RED = 'R',
    COLOUR_SALMON = 'i',

    COLOUR_UMBER = 'u',
    COLOUR_BROWN = 'n',
    COLOUR_TAN = 'N',
    COLOUR_PEACH = 'f',
    COLOUR_CREAM = 'F',

    COLOUR_RUST = 'o',
    COLOUR_ORANGE = 'O',
    COLOUR_GOLD = 'y',
    COLOUR_YELLOW = 'Y',

    COLOUR_FOREST = 'e',
    COLOUR_GREEN = 'g',
    COLOUR_GRASS = 'G',
    COLOUR_LIME = 'L',

    COLOUR_PINE = 't',
    COLOUR_TEAL = 'T',
    COLOUR_AQUA = 'C',

    COLOUR_MIDNIGHT = 'D',
    COLOUR_NAVY = 'd',
    COLOUR_BLUE = 'b',
    COLOUR_AZURE = 'B',
    COLOUR_SKY = 'c',
    COLOUR_ICE = 'I',

    COLOUR_PLUM = 'v',
    COLOUR_PURPLE = 'p',
    COLOUR_ORCHID = 'P',
    COLOUR_PINK = 'M',

    /* In art: the four tones of whichever ramp the sprite is drawn with, darkest first. */
    COLOUR_TINT_1 = '1',
    COLOUR_TINT_2 = '2',
    COLOUR_TINT_3 = '3',
    COLOUR_TINT_4 = '4',
};

#define PALETTE_SIZE 128

/* The eight colours that every colour terminal has, in their standard order. */
enum basic_colour {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
};

struct swatch {
    uint32_t rgb;
    enum colour darker, lighter;
    enum basic_colour basic; /* as ink on black, where a terminal has only eight colours */
    bool bold;               /* ...and whether it is bright there, and on one with none */
};

extern const struct swatch palette[PALETTE_SIZE];

#define RAMP_TONES 4

/* Four tones of one hue, darkest first. */
struct ramp {
    enum colour tone[RAMP_TONES];
};

extern const struct ramp ramp_red, ramp_blue, ramp_gold, ramp_green, ramp_purple, ramp_teal,
    ramp_steel, ramp_bronze;

/* Player 1 is red and player 2 blue, in every game. */
const struct ramp *ramp_of_player(int player);

#endif
