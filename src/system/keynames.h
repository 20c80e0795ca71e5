/* What keys and buttons are called in settings, input scripts and hints. */
#ifndef TTYCADE_SYSTEM_KEYNAMES_H
#define TTYCADE_SYSTEM_KEYNAMES_H

#include "core/event.h"
#include "core/label.h"

#define KEY_NAMES                                                                                  \
    "a letter, digit or sign, space, enter, tab, escape, backspace, up, down, left, right, "       \
    "insert, delete, home, end, pageup, pagedown, f1 to f12, ctrl, alt, shift, rctrl, ralt, "      \
    "rshift, comma, semicolon, hash, quote, apostrophe or bar"

/* The key that types this code point, or KEYCODE_NONE if it is not a letter or sign. */
int key_of_character(int character);
/* In any letter case. KEYCODE_NONE if there is no such key. */
int key_named(const char *name);
struct label key_name(int keycode);
/* The name in capitals, for the screen. */
struct label key_cap(int keycode);

extern const char *const button_names[BUTTON_COUNT];

#endif
