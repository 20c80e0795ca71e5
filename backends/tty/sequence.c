#include "backends/tty/sequence.h"

#include "core/fixed.h"

#define LARGEST_NUMBER 9999999
#define X10_OFFSET 32

static int finish(struct scanner *scanner, uint8_t final, struct sequence *found)
{
    *found = scanner->partial;
    found->final = final;
    scanner->state = SCAN_PLAIN;
    return 1;
}

static int take_plain(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    *scanner = (struct scanner){.state = byte == ESCAPE_BYTE ? SCAN_ESCAPE : SCAN_PLAIN};
    return byte == ESCAPE_BYTE ? 0 : finish(scanner, byte, found);
}

static int take_after_escape(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    if (byte == '[' || byte == 'O') {
        scanner->state = SCAN_FIELDS;
        scanner->partial.escaped = true;
        return 0;
    }
    finish(scanner, ESCAPE_BYTE, found);
    return 1 + take_plain(scanner, byte, found + 1);
}

static void take_field_byte(struct scanner *scanner, uint8_t byte)
{
    if (byte == ';') {
        scanner->field = int_min(scanner->field + 1, SEQUENCE_FIELDS);
        scanner->part = 0;
    } else if (byte == ':') {
        scanner->part = int_min(scanner->part + 1, SEQUENCE_PARTS);
    } else if (byte > ';') {
        scanner->partial.marker = byte;
    } else if (byte >= '0' && scanner->field < SEQUENCE_FIELDS && scanner->part < SEQUENCE_PARTS) {
        int *number = &scanner->partial.field[scanner->field][scanner->part];
        *number = int_min(*number * 10 + (byte - '0'), LARGEST_NUMBER);
    }
}

static int take_in_fields(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    if (byte < ' ' || byte > '~') {
        return take_plain(scanner, byte, found); /* the sequence was cut short */
    }
    if (byte < '@') {
        take_field_byte(scanner, byte);
        return 0;
    }
    const struct sequence *partial = &scanner->partial;
    bool bare = scanner->field == 0 && partial->marker == 0 && partial->field[0][0] == 0;
    if (bare && (byte == '[' || byte == 'M')) {
        scanner->state = byte == '[' ? SCAN_FUNCTION : SCAN_X10_MOUSE;
        return 0;
    }
    return finish(scanner, byte, found);
}

static int take_x10_mouse(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    /* Past column 223 the byte wraps round. */
    scanner->partial.field[scanner->field][0] = (byte < X10_OFFSET ? UINT8_MAX : byte) - X10_OFFSET;
    scanner->partial.marker = '<';
    scanner->field++;
    return scanner->field == SEQUENCE_FIELDS ? finish(scanner, 'M', found) : 0;
}

int scanner_take(struct scanner *scanner, uint8_t byte,
                 struct sequence found[MOST_SEQUENCES_PER_BYTE])
{
    switch (scanner->state) {
    case SCAN_ESCAPE:
        return take_after_escape(scanner, byte, found);
    case SCAN_FIELDS:
        return take_in_fields(scanner, byte, found);
    case SCAN_FUNCTION:
        scanner->state = SCAN_PLAIN;
        return 0;
    case SCAN_X10_MOUSE:
        return take_x10_mouse(scanner, byte, found);
    default:
        return take_plain(scanner, byte, found);
    }
}
