/* Which characters the pixel font can draw, and how: each is a glyph, with perhaps a mark over,
 * under or through it. The glyphs are in data/font.art. */
#ifndef TTYCADE_CORE_FONT_H
#define TTYCADE_CORE_FONT_H

#include <stdbool.h>
#include <stdint.h>

/* The font's glyphs after ASCII, in the order of its sheet. */
enum font_extra {
    FONT_NO_MARK = 0,
    FONT_GRAVE = 128,
    FONT_ACUTE,
    FONT_CIRCUMFLEX,
    FONT_TILDE,
    FONT_DIAERESIS,
    FONT_RING,
    FONT_MACRON,
    FONT_BREVE,
    FONT_DOT,
    FONT_CARON,
    FONT_DOUBLE_ACUTE,
    FONT_CEDILLA, /* from here on, marks do not go over the letter */
    FONT_OGONEK,
    FONT_SLASH,
    FONT_BAR,
    FONT_TICK,

    FONT_DOTLESS_I,
    FONT_DOTLESS_J,
    FONT_SHARP_S,
    FONT_CAPITAL_AE,
    FONT_AE,
    FONT_CAPITAL_OE,
    FONT_OE,
    FONT_CAPITAL_THORN,
    FONT_THORN,
    FONT_ETH,
    FONT_EURO,
    FONT_POUND,
    FONT_UPTURNED_EXCLAMATION,
    FONT_UPTURNED_QUESTION,
    FONT_OPENING_GUILLEMET,
    FONT_CLOSING_GUILLEMET,
    FONT_ELLIPSIS,
};

struct font_letter {
    int glyph; /* ASCII or a font_extra; 0 if the font lacks the character */
    enum font_extra mark;
};

struct font_letter font_letter_of(uint32_t character);
bool font_has(uint32_t character);

#endif
