#include "backends/tty/keys.h"

#include <string.h>

#include "core/event.h"

#define DELETE_BYTE 0x7f
#define CONTROL_MODIFIER 4
#define KITTY_KEYPAD 57399

static int code_of_character(int character)
{
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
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
        return character >= ' ' && character <= '~' ? character : KEYCODE_NONE;
    }
}

static int code_of_kitty_number(int number)
{
    static const char keypad[] = "0123456789./*-+\n=,";
    static const int keypad_arrows[] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN};
    int key = number - KITTY_KEYPAD;
    int arrow = key - (int)strlen(keypad);
    if (key >= 0 && arrow < 0) {
        return keypad[key];
    }
    if (arrow >= 0 && arrow < COUNT_OF(keypad_arrows)) {
        return keypad_arrows[arrow];
    }
    return code_of_character(number);
}

static int code_of_sequence(const struct sequence *sequence)
{
    switch (sequence->kind == SEQUENCE_FUNCTION ? 0 : sequence->final) {
    case 'A':
        return KEYCODE_UP;
    case 'B':
        return KEYCODE_DOWN;
    case 'C':
        return KEYCODE_RIGHT;
    case 'D':
        return KEYCODE_LEFT;
    case 'u':
        return code_of_kitty_number(sequence->field[0][0]);
    default:
        return KEYCODE_NONE;
    }
}

static struct key key_of_byte(int byte)
{
    struct key key = {.code = code_of_character(byte), .action = KEY_PRESSED};
    if (byte == ('L' & 0x1f)) {
        key.code = 'l';
        key.control = true;
    }
    return key;
}

struct key key_of_sequence(const struct sequence *sequence)
{
    if (sequence->kind == SEQUENCE_CHARACTER) {
        return key_of_byte(sequence->character);
    }
    int modifiers = int_max(sequence->field[1][0] - 1, 0);
    return (struct key){
        .code = code_of_sequence(sequence),
        .action = (enum key_action)int_clamp(sequence->field[1][1], KEY_PRESSED, KEY_RELEASED),
        .control = (modifiers & CONTROL_MODIFIER) != 0,
        .may_release = true,
    };
}
