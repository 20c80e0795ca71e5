#include "backends/tty/traits.h"

#include <ctype.h>
#include <string.h>

#define NAME_PREFIX ">|"
#define LARGEST_VERSION 99999999

static int take_number(const char **text)
{
    int number = 0;
    for (; isdigit((unsigned char)**text); (*text)++) {
        number = number > LARGEST_VERSION ? number : number * 10 + (**text - '0');
    }
    return number;
}

/* Such as "kitty(0.26.5)" or "tmux 3.3a". */
static void hear_name(struct traits *traits, const char *text)
{
    size_t length = strcspn(text, " (");
    memset(traits->name, 0, sizeof traits->name);
    for (size_t i = 0; i < length && i + 1 < sizeof traits->name; i++) {
        traits->name[i] = (char)tolower((unsigned char)text[i]);
    }
    text += length;
    text += strcspn(text, "0123456789");
    traits->version.major = take_number(&text);
    text += *text == '.';
    traits->version.minor = take_number(&text);
}

bool traits_hear(struct traits *traits, const struct sequence *answer)
{
    struct traits before = *traits;
    if (answer->kind == SEQUENCE_DCS &&
        strncmp(answer->text, NAME_PREFIX, strlen(NAME_PREFIX)) == 0) {
        hear_name(traits, answer->text + strlen(NAME_PREFIX));
    }
    return memcmp(&before, traits, sizeof before) != 0;
}

bool traits_name_is(const struct traits *traits, const char *name, struct version from)
{
    struct version version = traits->version;
    return strcmp(traits->name, name) == 0 &&
           (version.major > from.major ||
            (version.major == from.major && version.minor >= from.minor));
}
