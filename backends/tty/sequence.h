/* Splits what a terminal sends into plain bytes and escape sequences. It takes a byte at a time
 * and keeps its place, so it does not matter where one read ends and the next begins. */
#ifndef TTYCADE_TTY_SEQUENCE_H
#define TTYCADE_TTY_SEQUENCE_H

#include <stdbool.h>
#include <stdint.h>

#define ESCAPE_BYTE 0x1b
#define SEQUENCE_FIELDS 3
#define SEQUENCE_PARTS 2

/* ESC [ marker field;field:part final. Missing numbers are 0. */
struct sequence {
    bool escaped; /* if not, `final` is a byte that stood alone */
    uint8_t marker, final;
    int field[SEQUENCE_FIELDS][SEQUENCE_PARTS];
};

enum scanner_state {
    SCAN_PLAIN,
    SCAN_ESCAPE,    /* after ESC, which may yet turn out to be the key */
    SCAN_FIELDS,    /* after ESC [ or ESC O */
    SCAN_FUNCTION,  /* after ESC [ [, with which the Linux console starts F1 to F5 */
    SCAN_X10_MOUSE, /* after ESC [ M, which three raw bytes follow */
};

struct scanner {
    enum scanner_state state;
    struct sequence partial;
    int field, part;
};

#define MOST_SEQUENCES_PER_BYTE 2

/* Returns how many sequences this byte completes. An X10 mouse report comes out in its SGR form. */
int scanner_take(struct scanner *scanner, uint8_t byte,
                 struct sequence found[MOST_SEQUENCES_PER_BYTE]);

#endif
