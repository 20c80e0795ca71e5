#include "system/keynames.h"

#include <ctype.h>
#include <strings.h>

/* The signs are those that mean something else in a settings file. */
static const struct {
    const char *name;
    int keycode;
} named_keys[] = {
    {"space", KEYCODE_SPACE},
    {"enter", KEYCODE_ENTER},
    {"return", KEYCODE_ENTER},
    {"tab", KEYCODE_TAB},
    {"escape", KEYCODE_ESCAPE},
    {"esc", KEYCODE_ESCAPE},
    {"backspace", KEYCODE_BACKSPACE},
    {"up", KEYCODE_UP},
    {"down", KEYCODE_DOWN},
    {"left", KEYCODE_LEFT},
    {"right", KEYCODE_RIGHT},
    {"comma", ','},
    {"semicolon", ';'},
    {"hash", '#'},
    {"quote", '"'},
    {"apostrophe", '\''},
};

const char *const button_names[BUTTON_COUNT] = {"up",     "down", "left", "right",
                                                "action", "jump", "pause"};

int key_named(const char *name)
{
    if (name[0] > ' ' && name[0] <= '~' && name[1] == '\0') {
        return tolower((unsigned char)name[0]);
    }
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (strcasecmp(name, named_keys[i].name) == 0) {
            return named_keys[i].keycode;
        }
    }
    return KEYCODE_NONE;
}

struct label key_name(int keycode)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].keycode == keycode) {
            return label_of(named_keys[i].name);
        }
    }
    return (struct label){{(char)keycode}};
}
