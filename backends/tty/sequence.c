#include "backends/tty/sequence.h"

#include "core/fixed.h"
#include "core/text.h"

#define LARGEST_NUMBER 9999999
#define X10_OFFSET 32
#define X10_FIELDS 3
#define FIRST_FOLLOWER 0x80
#define FIRST_LEADER 0xc0
#define LONGEST_CHARACTER 4

static enum sequence_kind introduced_by(uint8_t byte)
{
    static const enum sequence_kind kinds[UINT8_MAX + 1] = {
        ['['] = SEQUENCE_CSI, ['O'] = SEQUENCE_SS3, [']'] = SEQUENCE_OSC, ['P'] = SEQUENCE_DCS,
        ['_'] = SEQUENCE_APC, ['^'] = SEQUENCE_PM,  ['X'] = SEQUENCE_SOS,
    };
    return kinds[byte];
}

bool sequence_may_follow_escape(uint8_t byte)
{
    return introduced_by(byte) != SEQUENCE_CHARACTER;
}

static int finish(struct scanner *scanner, struct sequence *found)
{
    *found = scanner->partial;
    scanner->state = SCAN_PLAIN;
    return 1;
}

static int finish_character(struct scanner *scanner, int character, struct sequence *found)
{
    scanner->partial = (struct sequence){.character = character};
    return finish(scanner, found);
}

static void add_text(struct scanner *scanner, uint8_t byte)
{
    if (scanner->length + 1 < SEQUENCE_TEXT) {
        scanner->partial.text[scanner->length++] = (char)byte;
    } else {
        scanner->partial.truncated = true;
    }
}

/* Also for a byte that cuts short what came before it. */
static int take_plain(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    *scanner = (struct scanner){.state = SCAN_PLAIN};
    if (byte == ESCAPE_BYTE) {
        scanner->state = SCAN_ESCAPE;
    } else if (byte >= FIRST_LEADER) {
        scanner->state = SCAN_UTF8;
        add_text(scanner, byte);
    } else if (byte < FIRST_FOLLOWER) {
        return finish_character(scanner, byte, found);
    }
    return 0;
}

static int take_in_character(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    if (byte < FIRST_FOLLOWER || byte >= FIRST_LEADER || scanner->length == LONGEST_CHARACTER) {
        return take_plain(scanner, byte, found);
    }
    add_text(scanner, byte);
    const char *text = scanner->partial.text;
    uint32_t character = text_next(&text);
    return *text == '\0' ? finish_character(scanner, (int)character, found) : 0;
}

static int take_after_escape(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    if (sequence_may_follow_escape(byte)) {
        *scanner = (struct scanner){.partial.kind = introduced_by(byte)};
        scanner->state = sequence_is_string(&scanner->partial) ? SCAN_STRING : SCAN_FIELDS;
        return 0;
    }
    finish_character(scanner, ESCAPE_BYTE, found);
    return 1 + take_plain(scanner, byte, found + 1);
}

static void take_field_byte(struct scanner *scanner, uint8_t byte)
{
    struct sequence *partial = &scanner->partial;
    if (byte == ';') {
        scanner->field = int_min(scanner->field + 1, SEQUENCE_FIELDS);
        scanner->part = 0;
    } else if (byte == ':') {
        scanner->part = int_min(scanner->part + 1, SEQUENCE_PARTS);
    } else if (scanner->field < SEQUENCE_FIELDS && scanner->part < SEQUENCE_PARTS) {
        int *number = &partial->field[scanner->field][scanner->part];
        *number = int_min(*number * 10 + (byte - '0'), LARGEST_NUMBER);
    }
    partial->field_count = int_min(scanner->field + 1, SEQUENCE_FIELDS);
}

static int take_in_fields(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    struct sequence *partial = &scanner->partial;
    bool plain_csi = partial->kind == SEQUENCE_CSI && partial->marker == 0;
    /* rxvt ends shifted keys with what is an intermediate elsewhere. Reports have two fields. */
    bool ends_rxvt_key = byte == '$' && plain_csi && partial->field_count == 1;
    if (byte < ' ' || byte > '~') {
        return take_plain(scanner, byte, found);
    }
    if (plain_csi && partial->field_count == 0 && byte == '[') {
        partial->kind = SEQUENCE_FUNCTION;
    } else if (plain_csi && partial->field_count == 0 && byte == 'M') {
        scanner->state = SCAN_X10_MOUSE;
    } else if (byte >= '@' || ends_rxvt_key) {
        partial->final = byte;
        return finish(scanner, found);
    } else if (byte >= '<') {
        partial->marker = byte;
    } else if (byte >= '0') {
        take_field_byte(scanner, byte);
    } else {
        partial->intermediate = byte;
    }
    return 0;
}

static int take_x10_mouse(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    struct sequence *partial = &scanner->partial;
    if (byte == ESCAPE_BYTE) {
        return take_plain(scanner, byte, found);
    }
    /* Past column 223 the byte wraps round. */
    partial->field[partial->field_count++][0] = (byte < X10_OFFSET ? UINT8_MAX : byte) - X10_OFFSET;
    partial->marker = '<';
    partial->final = 'M';
    return partial->field_count == X10_FIELDS ? finish(scanner, found) : 0;
}

static int take_in_string(struct scanner *scanner, uint8_t byte, struct sequence *found)
{
    const uint8_t cancel = 0x18;
    const uint8_t substitute = 0x1a;
    if (byte == '\a') {
        return finish(scanner, found);
    }
    if (byte == ESCAPE_BYTE) {
        scanner->state = SCAN_STRING_ESCAPE;
    } else if (byte == cancel || byte == substitute) {
        scanner->state = SCAN_PLAIN;
    } else if (byte != '\0') {
        add_text(scanner, byte);
    }
    return 0;
}

int scanner_take(struct scanner *scanner, uint8_t byte,
                 struct sequence found[MOST_SEQUENCES_PER_BYTE])
{
    switch (scanner->state) {
    case SCAN_UTF8:
        return take_in_character(scanner, byte, found);
    case SCAN_ESCAPE:
        return take_after_escape(scanner, byte, found);
    case SCAN_FIELDS:
        return take_in_fields(scanner, byte, found);
    case SCAN_X10_MOUSE:
        return take_x10_mouse(scanner, byte, found);
    case SCAN_STRING:
        return take_in_string(scanner, byte, found);
    case SCAN_STRING_ESCAPE:
        return byte == '\\' ? finish(scanner, found) : take_after_escape(scanner, byte, found);
    default:
        return take_plain(scanner, byte, found);
    }
}
