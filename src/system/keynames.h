/* What keys and buttons are called in settings, input scripts and hints. */
#ifndef TTYCADE_SYSTEM_KEYNAMES_H
#define TTYCADE_SYSTEM_KEYNAMES_H

#include "core/event.h"
#include "core/label.h"

#define KEY_NAMES                                                                                  \
    "a letter, digit or sign, space, enter, tab, escape, backspace, up, down, left, right, "       \
    "comma, semicolon, hash, quote or apostrophe"

/* In any letter case. KEYCODE_NONE if there is no such key. */
int key_named(const char *name);
struct label key_name(int keycode);

extern const char *const button_names[BUTTON_COUNT];

#endif
