#include "core/font.h"

#include <string.h>

#include "core/fixed.h"

/* A sign for each mark, in the order of enum font_extra. */
static const char mark_signs[] = "`'^~:o-u.v=,;/+!";

/* Runs of Latin letters, each over the sign of its mark. A blank is not such a letter. */
/* clang-format off */
static const struct {
    uint32_t first;
    const char *letters, *marks;
} runs[] = {
    {.first = 0x0c0,
     .letters = "AAAAAA CEEEEIIIIDNOOOOOxOUUUUY  ",
     .marks   = "`'^~:o ,`'^:`'^:+~`'^~: /`'^:'  "},
    {.first = 0x0e0,
     .letters = "aaaaaa ceeeeiiii nooooo ouuuuy y",
     .marks   = "`'^~:o ,`'^:`'^: ~`'^~: /`'^:' :"},
    {.first = 0x100,
     .letters = "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg",
     .marks   = "--uu;;''^^..vvv!+---uu..;;vv^^uu"},
    {.first = 0x120,
     .letters = "GgGgHhHhIiIiIiIiI   JjKk LlLlLlL",
     .marks   = "..,'^^--~~--uu;;.   ^^,, '',,!!!"},
    {.first = 0x140,
     .letters = "lLlNnNnNn   OoOoOo  RrRrRrSsSsSs",
     .marks   = "!+/'',,vv   --uu==  '',,vv''^^,,"},
    {.first = 0x160,
     .letters = "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz ",
     .marks   = "vv,,v!++~~--uuoo==;;^^^^:''..vv "},
    {.first = 0x218,
     .letters = "SsTt",
     .marks   = ",,,,"},
};
/* clang-format on */

/* Letters of their own, and the signs that phones and word processors put in. */
static const struct {
    uint32_t character;
    int glyph;
} others[] = {
    {.character = 0x00a0, .glyph = ' '},
    {.character = 0x00a1, .glyph = FONT_UPTURNED_EXCLAMATION},
    {.character = 0x00a3, .glyph = FONT_POUND},
    {.character = 0x00ab, .glyph = FONT_OPENING_GUILLEMET},
    {.character = 0x00b0, .glyph = FONT_RING},
    {.character = 0x00b4, .glyph = '\''},
    {.character = 0x00bb, .glyph = FONT_CLOSING_GUILLEMET},
    {.character = 0x00bf, .glyph = FONT_UPTURNED_QUESTION},
    {.character = 0x00c6, .glyph = FONT_CAPITAL_AE},
    {.character = 0x00de, .glyph = FONT_CAPITAL_THORN},
    {.character = 0x00df, .glyph = FONT_SHARP_S},
    {.character = 0x00e6, .glyph = FONT_AE},
    {.character = 0x00f0, .glyph = FONT_ETH},
    {.character = 0x00fe, .glyph = FONT_THORN},
    {.character = 0x0131, .glyph = FONT_DOTLESS_I},
    {.character = 0x0152, .glyph = FONT_CAPITAL_OE},
    {.character = 0x0153, .glyph = FONT_OE},
    {.character = 0x2013, .glyph = '-'},
    {.character = 0x2014, .glyph = '-'},
    {.character = 0x2018, .glyph = '\''},
    {.character = 0x2019, .glyph = '\''},
    {.character = 0x201c, .glyph = '"'},
    {.character = 0x201d, .glyph = '"'},
    {.character = 0x201e, .glyph = '"'},
    {.character = 0x2026, .glyph = FONT_ELLIPSIS},
    {.character = 0x20ac, .glyph = FONT_EURO},
};

static struct font_letter with_mark(int glyph, char sign)
{
    struct font_letter letter = {.glyph = glyph};
    const char *found = strchr(mark_signs, sign);
    if (found != NULL) {
        letter.mark = (enum font_extra)(FONT_GRAVE + (found - mark_signs));
    }
    if (found != NULL && letter.mark < FONT_CEDILLA && (glyph == 'i' || glyph == 'j')) {
        letter.glyph = glyph == 'i' ? FONT_DOTLESS_I : FONT_DOTLESS_J;
    }
    return letter;
}

struct font_letter font_letter_of(uint32_t character)
{
    if (character >= ' ' && character <= '~') {
        return (struct font_letter){.glyph = (int)character};
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (others[i].character == character) {
            return (struct font_letter){.glyph = others[i].glyph};
        }
    }
    for (int i = 0; i < COUNT_OF(runs); i++) {
        uint32_t index = character - runs[i].first;
        if (index < strlen(runs[i].letters) && runs[i].letters[index] != ' ') {
            return with_mark(runs[i].letters[index], runs[i].marks[index]);
        }
    }
    return (struct font_letter){0};
}

bool font_has(uint32_t character)
{
    return font_letter_of(character).glyph != 0;
}
