#include "system/keynames.h"

#include <locale.h>
#include <strings.h>
#include <wctype.h>

#include "core/text.h"

/* The signs are those that mean something else in a settings file, or in that of menu choices. */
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
    {"insert", KEYCODE_INSERT},
    {"delete", KEYCODE_DELETE},
    {"home", KEYCODE_HOME},
    {"end", KEYCODE_END},
    {"pageup", KEYCODE_PAGE_UP},
    {"pagedown", KEYCODE_PAGE_DOWN},
    {"ctrl", KEYCODE_CTRL},
    {"alt", KEYCODE_ALT},
    {"shift", KEYCODE_SHIFT},
    {"rctrl", KEYCODE_RIGHT_CTRL},
    {"ralt", KEYCODE_RIGHT_ALT},
    {"rshift", KEYCODE_RIGHT_SHIFT},
    {"comma", ','},
    {"semicolon", ';'},
    {"hash", '#'},
    {"quote", '"'},
    {"apostrophe", '\''},
    {"bar", '|'},
};

const char *const button_names[BUTTON_COUNT] = {"up",     "down", "left", "right",
                                                "action", "jump", "pause"};

/* Keys are Unicode whatever the user's locale is. */
static int change_case(int character, wint_t (*change)(wint_t, locale_t))
{
    static locale_t unicode;
    if (unicode == NULL) {
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    }
    return unicode != NULL ? (int)change((wint_t)character, unicode) : character;
}

int key_of_character(int character)
{
    const int no_break_space = 0xa0; /* the last of the blanks and controls after ASCII */
    bool is_control = character < ' ' || (character > '~' && character <= no_break_space);
    if (is_control || !text_is_character((uint32_t)character) ||
        character == REPLACEMENT_CHARACTER) {
        return KEYCODE_NONE;
    }
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character <= '~' ? character : change_case(character, towlower_l);
}

int key_named(const char *name)
{
    if (name[0] != '\0' && text_length(name) == 1) {
        return key_of_character((int)text_next(&name));
    }
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (strcasecmp(name, named_keys[i].name) == 0) {
            return named_keys[i].keycode;
        }
    }
    for (int keycode = KEYCODE_F1; keycode <= KEYCODE_F12; keycode++) {
        if (strcasecmp(name, key_name(keycode).text) == 0) {
            return keycode;
        }
    }
    return KEYCODE_NONE;
}

static struct label label_of_character(int character)
{
    struct label label = {{0}};
    text_put(label.text, (uint32_t)character);
    return label;
}

struct label key_name(int keycode)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].keycode == keycode) {
            return label_of(named_keys[i].name);
        }
    }
    if (keycode >= KEYCODE_F1) {
        struct label name = label_of("f");
        label_add_number(&name, keycode - KEYCODE_F1 + 1, 1);
        return name;
    }
    return label_of_character(keycode);
}

struct label key_cap(int keycode)
{
    if (keycode <= '~' || keycode >= KEYCODE_UP) {
        return keycode == '_' ? key_name(keycode) : label_of_name(key_name(keycode).text);
    }
    /* The two Greek sigmas are different keys with one capital, and a capital Ze reads as 3. */
    const int cyrillic_ze = 0x437;
    int capital = change_case(keycode, towupper_l);
    bool is_clear = key_of_character(capital) == keycode && keycode != cyrillic_ze;
    return label_of_character(is_clear ? capital : keycode);
}
