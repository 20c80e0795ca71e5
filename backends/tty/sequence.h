/* Splits what a terminal sends into characters, escape sequences and strings, as ECMA-48 has them.
 * It takes a byte at a time and keeps its place, so it does not matter where one read ends and the
 * next begins. */
#ifndef TTYCADE_TTY_SEQUENCE_H
#define TTYCADE_TTY_SEQUENCE_H

#include <stdbool.h>
#include <stdint.h>

#define ESCAPE_BYTE 0x1b
#define SEQUENCE_FIELDS 20
#define SEQUENCE_PARTS 3
#define SEQUENCE_TEXT 128

enum sequence_kind {
    SEQUENCE_CHARACTER,
    SEQUENCE_CSI,      /* ESC [ marker field;field:part intermediate final */
    SEQUENCE_SS3,      /* ESC O final */
    SEQUENCE_FUNCTION, /* ESC [ [ final: F1 to F5 on the Linux console */
    SEQUENCE_OSC,      /* ESC ] text, up to ESC \ or BEL; and likewise: */
    SEQUENCE_DCS,      /* ESC P */
    SEQUENCE_APC,      /* ESC _ */
    SEQUENCE_PM,       /* ESC ^ */
    SEQUENCE_SOS,      /* ESC X */
};

/* What is missing is 0. What there is no room for is dropped. */
struct sequence {
    enum sequence_kind kind;
    int character; /* a code point */

    uint8_t marker, intermediate, final;
    int field_count;
    int field[SEQUENCE_FIELDS][SEQUENCE_PARTS];

    char text[SEQUENCE_TEXT]; /* all between a string's introducer and its end, then a NUL */
    bool truncated;           /* there was more of it */
};

enum scanner_state {
    SCAN_PLAIN,
    SCAN_UTF8,          /* inside a character */
    SCAN_ESCAPE,        /* after ESC, which may yet turn out to be the key */
    SCAN_FIELDS,        /* after ESC [ or ESC O */
    SCAN_X10_MOUSE,     /* after ESC [ M, which three raw bytes follow */
    SCAN_STRING,        /* after ESC ] and its like */
    SCAN_STRING_ESCAPE, /* after an ESC in a string */
};

struct scanner {
    enum scanner_state state;
    struct sequence partial;
    int field, part;
    int length; /* of the text */
};

#define MOST_SEQUENCES_PER_BYTE 2

/* Returns how many sequences this byte completes. An X10 mouse report comes out in its SGR form. */
int scanner_take(struct scanner *scanner, uint8_t byte,
                 struct sequence found[MOST_SEQUENCES_PER_BYTE]);
/* Whether ESC and this byte begin a sequence or a string. */
bool sequence_may_follow_escape(uint8_t byte);

static inline bool sequence_is_string(const struct sequence *sequence)
{
    return sequence->kind >= SEQUENCE_OSC;
}

#endif
