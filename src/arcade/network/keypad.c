#include "arcade/network/keypad.h"

#include <string.h>

#include "net/message.h"

#define COLUMNS 5

static void lay_out_key(struct layout *layout, struct rect grid, char character)
{
    layout_button(layout, grid, KEYPAD_ID + character, (char[]){character, '\0'});
}

/* An address shows its end and a cursor, and a code its empty places. */
static struct label shown_text(const struct keypad *keypad)
{
    int length = (int)strlen(keypad->typed.text);
    struct label text = label_of(keypad->typed.text + int_max(0, length - (PANEL_LETTERS - 1)));
    for (int left = keypad->is_for_address ? 1 : CODE_DIGITS - length; left > 0; left--) {
        label_add(&text, "_");
    }
    return text;
}

struct rect keypad_lay_out(const struct keypad *keypad, struct layout *layout)
{
    const char digits[] = "1234567890";
    layout_text(layout, layout_row(layout, 2), shown_text(keypad).text, COLOUR_GOLD);
    struct rect row = {0};
    for (int i = 0; digits[i] != '\0'; i++) {
        row = i % COLUMNS == 0 ? layout_button_row(layout) : row;
        lay_out_key(layout, row_part(row, i % COLUMNS, 1, COLUMNS), digits[i]);
    }
    row = layout_button_row(layout);
    if (!keypad->is_for_address) {
        layout_button(layout, row_part(row, 0, 1, 2), KEYPAD_ID + KEYCODE_BACKSPACE, "ERASE");
        return row_part(row, 1, 1, 2);
    }
    lay_out_key(layout, row_part(row, 0, 1, 3), '.');
    lay_out_key(layout, row_part(row, 1, 1, 3), ':');
    layout_button(layout, row_part(row, 2, 1, 3), KEYPAD_ID + KEYCODE_BACKSPACE, "ERASE");
    return layout_button_row(layout);
}

void keypad_press(struct keypad *keypad, int id)
{
    size_t length = strlen(keypad->typed.text);
    if (id == KEYPAD_ID + KEYCODE_BACKSPACE) {
        keypad->typed.text[length > 0 ? length - 1 : 0] = '\0';
    } else if (keypad->is_for_address || length < CODE_DIGITS) {
        label_add(&keypad->typed, (char[]){(char)(id - KEYPAD_ID), '\0'});
    }
}

bool keypad_event(struct keypad *keypad, const struct event *event)
{
    /* A console's keys come without their Shift. */
    int code = event->code == ';' ? ':' : event->code;
    bool is_digit = code >= '0' && code <= '9';
    bool is_sign = code == '.' || code == ':' || code == '-' || code == '_';
    bool is_of_name = keypad->is_for_address && (is_sign || (code >= 'a' && code <= 'z'));
    bool is_text = event_is_key_press(event) || event->kind == EVENT_PASTED;
    if (!is_text || !(is_digit || is_of_name || code == KEYCODE_BACKSPACE)) {
        return false;
    }
    keypad_press(keypad, KEYPAD_ID + code);
    return true;
}
