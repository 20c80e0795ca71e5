#include "backends/tty/keys.h"

#include "system/keynames.h"

#define DELETE_BYTE 0x7f
#define FORM_FEED ('L' & 0x1f)
#define SHIFT_MODIFIER 1
#define CONTROL_MODIFIER 4

/* The kitty protocol numbers the keys that type nothing within Unicode's private use area. */
#define KITTY_FIRST 0xe000
#define KITTY_KEYPAD 57399
#define KITTY_LAST 0xf8ff

/* xterm's modifyOtherKeys sends CSI 27 ; modifiers ; character ~. */
#define MODIFIED_KEY 27

#define F(number) (KEYCODE_F1 + (number)-1)

/* By the final byte of a CSI or an SS3. rxvt has the small letters, for arrows with a modifier. */
static const int final_keys['~'] = {
    ['A'] = KEYCODE_UP,   ['B'] = KEYCODE_DOWN, ['C'] = KEYCODE_RIGHT, ['D'] = KEYCODE_LEFT,
    ['a'] = KEYCODE_UP,   ['b'] = KEYCODE_DOWN, ['c'] = KEYCODE_RIGHT, ['d'] = KEYCODE_LEFT,
    ['H'] = KEYCODE_HOME, ['F'] = KEYCODE_END,  ['Z'] = KEYCODE_TAB,   ['P'] = F(1),
    ['Q'] = F(2),         ['S'] = F(4),
};

/* By the number in CSI number ~. */
static const int numbered_keys[] = {
    [1] = KEYCODE_HOME, [2] = KEYCODE_INSERT,  [3] = KEYCODE_DELETE,
    [4] = KEYCODE_END,  [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN,
    [7] = KEYCODE_HOME, [8] = KEYCODE_END,     [11] = F(1),
    [12] = F(2),        [13] = F(3),           [14] = F(4),
    [15] = F(5),        [17] = F(6),           [18] = F(7),
    [19] = F(8),        [20] = F(9),           [21] = F(10),
    [23] = F(11),       [24] = F(12),
};

static int code_of_character(int character)
{
    switch (character) {
    case '\r':
    case '\n':
        return KEYCODE_ENTER;
    case '\b':
    case DELETE_BYTE:
        return KEYCODE_BACKSPACE;
    case '\t':
    case ESCAPE_BYTE:
        return character;
    default:
        return key_of_character(character);
    }
}

static int code_of_kitty_number(int number)
{
    static const char signs[] = "0123456789./*-+\n=,";
    static const int others[] = {KEYCODE_LEFT,    KEYCODE_RIGHT,     KEYCODE_UP,   KEYCODE_DOWN,
                                 KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN, KEYCODE_HOME, KEYCODE_END,
                                 KEYCODE_INSERT,  KEYCODE_DELETE};
    if (number < KITTY_FIRST || number > KITTY_LAST) {
        return code_of_character(number);
    }
    int sign = number - KITTY_KEYPAD;
    int other = sign - (COUNT_OF(signs) - 1);
    if (sign >= 0 && other < 0) {
        return signs[sign];
    }
    return other >= 0 && other < COUNT_OF(others) ? others[other] : KEYCODE_NONE;
}

static int code_of_ss3(uint8_t final)
{
    /* In application mode the keypad sends SS3 and its usual byte, moved up among the letters. */
    const int keypad_offset = 0x40;
    if (final == 'M' || (final >= 'j' && final <= 'y')) {
        return code_of_character(final - keypad_offset);
    }
    if (final == 'R') {
        return F(3); /* CSI R is where the cursor is */
    }
    return final < COUNT_OF(final_keys) ? final_keys[final] : KEYCODE_NONE;
}

static int code_of_csi(const struct sequence *sequence)
{
    int number = sequence->field[0][0];
    switch (sequence->final) {
    case 'u':
        return code_of_kitty_number(number);
    case '~':
    case '$': /* rxvt's ends for Shift, Ctrl and both */
    case '^':
    case '@':
        if (number == MODIFIED_KEY) {
            return code_of_character(sequence->field[2][0]);
        }
        return number < COUNT_OF(numbered_keys) ? numbered_keys[number] : KEYCODE_NONE;
    default:
        return number <= 1 ? final_keys[sequence->final] : KEYCODE_NONE;
    }
}

static int code_of_sequence(const struct sequence *sequence)
{
    switch (sequence->kind) {
    case SEQUENCE_CHARACTER:
        return sequence->character == FORM_FEED ? 'l' : code_of_character(sequence->character);
    case SEQUENCE_CSI:
        return sequence->marker == 0 && sequence->intermediate == 0 ? code_of_csi(sequence)
                                                                    : KEYCODE_NONE;
    case SEQUENCE_SS3:
        return code_of_ss3(sequence->final);
    case SEQUENCE_FUNCTION:
        return sequence->final >= 'A' && sequence->final <= 'E' ? F(1 + sequence->final - 'A')
                                                                : KEYCODE_NONE;
    default:
        return KEYCODE_NONE;
    }
}

/* CSI key : shifted key : US key ; modifiers u */
static void add_alternates(struct key *key, const int number[SEQUENCE_PARTS], bool shifted,
                           bool with_places)
{
    if (shifted && key_of_character(number[1]) != KEYCODE_NONE) {
        key->code = key_of_character(number[1]);
    }
    int place = number[2] == 0 && with_places ? number[0] : number[2];
    key->place = place <= '~' ? key_of_character(place) : KEYCODE_NONE;
}

struct key key_of_sequence(const struct sequence *sequence, bool with_places)
{
    int code = code_of_sequence(sequence);
    int modifiers = int_max(sequence->field[1][0] - 1, 0);
    struct key key = {
        .code = code,
        .unshifted = code,
        .action = (enum key_action)int_clamp(sequence->field[1][1], KEY_PRESSED, KEY_RELEASED),
        .control = (modifiers & CONTROL_MODIFIER) != 0 || sequence->character == FORM_FEED,
        .may_release = sequence->kind == SEQUENCE_CSI,
    };
    if (key.may_release && sequence->final == 'u' && code != KEYCODE_NONE) {
        add_alternates(&key, sequence->field[0], (modifiers & SHIFT_MODIFIER) != 0, with_places);
    }
    return key;
}

void key_push(struct key key, enum event_kind kind, microseconds now, struct event_queue *queue)
{
    if (key.code != KEYCODE_NONE) {
        struct event event = {.kind = kind, .time = now, .code = key.code, .place = key.place};
        event_queue_push(queue, event);
    }
}
