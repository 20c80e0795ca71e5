#include "backends/tty/key_layout.h"

#include <string.h>

#include "core/text.h"

#define US_ROWS "qwertyuiop[]asdfghjkl;'zxcvbnm,./"

struct known_layout {
    bool latin;
    const char *rows; /* what is on the keys that a US keyboard has US_ROWS on */
};

/* Where several fit, the first is taken. */
static const struct known_layout known_layouts[] = {
    {.latin = true, .rows = US_ROWS},
    {.latin = true, .rows = "azertyuiop^$qsdfghjklmùwxcvbn,;:!"},  /* French */
    {.latin = true, .rows = "qwertzuiopü+asdfghjklöäyxcvbnm,.-"},  /* German */
    {.latin = false, .rows = "йцукенгшщзхъфывапролджэячсмитьбю."}, /* Russian */
    {.latin = false, .rows = "йцукенгшщзхїфівапролджєячсмитьбю."}, /* Ukrainian */
    {.latin = false, .rows = "йцукенгшўзх'фывапролджэячсмітьбю."}, /* Belarusian */
    {.latin = false, .rows = "љњертзуиопшђасдфгхјклчћжџцвбнм,.-"}, /* Serbian */
    {.latin = false, .rows = ";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./"}, /* Greek */
    {.latin = false, /* Hebrew, in escapes so that editors leave it in this order */
     .rows = "/'\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4]["
             "\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc\u05da\u05e3,"
             "\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5."},
};

/* Keys that the games need and that name no layout, but are in one place wherever they are. */
#define FRENCH_TWO 0xe9 /* é */
#define HEBREW_W '\''

static int place_in(const struct known_layout *known, int code)
{
    const char *rows = known->rows;
    for (const char *place = US_ROWS; *place != '\0'; place++) {
        if ((int)text_next(&rows) == code) {
            return *place;
        }
    }
    return KEYCODE_NONE;
}

static void adopt(struct key_layout *layout, const struct known_layout *known)
{
    const char *rows = known->rows;
    for (const char *place = US_ROWS; *place != '\0'; place++) {
        layout->caps.at[(int)*place] = (int)text_next(&rows);
    }
    layout->known = known;
}

static void learn(struct key_layout *layout, int code, int place)
{
    if (strchr(US_ROWS, place) == NULL || layout->caps.at[place] == code) {
        return;
    }
    for (int i = 0; i < COUNT_OF(known_layouts); i++) {
        if (place_in(&known_layouts[i], code) == place) {
            adopt(layout, &known_layouts[i]);
            return;
        }
    }
    layout->caps.at[place] = code;
}

static int guess_place(struct key_layout *layout, int code)
{
    const struct known_layout *known = layout->known;
    if (code >= 'a' && code <= 'z') {
        adopt(layout, &known_layouts[0]);
        return KEYCODE_NONE;
    }
    if (known != NULL && !known->latin && place_in(known, code) != KEYCODE_NONE) {
        return place_in(known, code);
    }
    for (int i = 0; i < COUNT_OF(known_layouts) && code > '~'; i++) {
        if (!known_layouts[i].latin && place_in(&known_layouts[i], code) != KEYCODE_NONE) {
            adopt(layout, &known_layouts[i]);
            return place_in(&known_layouts[i], code);
        }
    }
    if (code == FRENCH_TWO) {
        return '2';
    }
    return code == HEBREW_W && known == NULL ? 'w' : KEYCODE_NONE;
}

int key_layout_place(struct key_layout *layout, struct key key)
{
    if (key.place == KEYCODE_NONE) {
        /* A terminal that reports places leaves out those of the keypad. */
        bool is_keypad = key.may_release && key.code < 'a';
        return is_keypad ? KEYCODE_NONE : guess_place(layout, key.code);
    }
    learn(layout, key.unshifted, key.place);
    return key.place;
}
