#include "backends/tty/traits.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME_PREFIX ">|"
#define LARGEST_VERSION 99999999
#define IMAGE_TAKEN "Gi=31;OK"
#define TRANSIENT_IMAGE_TAKEN "Gi=32;OK"
#define SIXEL_ATTRIBUTE 4
#define LARGEST_CELL 512

/* What the first field of an answer says that it is about. */
enum {
    LIMIT_OF_REGISTERS = 1,
    LIMIT_OF_SIZE = 2,
    SIZE_OF_WINDOW = 4,
    SIZE_OF_CELL = 6,
};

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

static void hear_model(struct traits *traits, const struct sequence *answer)
{
    static const struct known_model {
        int model, firmware;
        const char *name;
    } known[] = {{24, 279, "mlterm"}, {0, 276, "xterm.js"}};
    for (int i = 0; i < COUNT_OF(known) && traits->name[0] == '\0'; i++) {
        if (answer->field[0][0] == known[i].model && answer->field[1][0] == known[i].firmware) {
            hear_name(traits, known[i].name);
        }
    }
}

struct size traits_cell_in(struct size pixels, struct size window)
{
    struct size cell = {pixels.w / window.w, pixels.h / window.h};
    bool possible = cell.w > 0 && cell.h > 0 && cell.w <= LARGEST_CELL && cell.h <= LARGEST_CELL;
    return possible ? cell : (struct size){0};
}

static void hear_size(struct traits *traits, const struct sequence *answer, struct size window)
{
    struct size pixels = {answer->field[2][0], answer->field[1][0]};
    if (answer->field[0][0] == SIZE_OF_CELL) {
        traits->cell = traits_cell_in(pixels, (struct size){1, 1});
    } else if (answer->field[0][0] == SIZE_OF_WINDOW) {
        traits->cell_by_window = traits_cell_in(pixels, window);
    }
}

static void hear_sixel_limit(struct traits *traits, const struct sequence *answer)
{
    bool refused = answer->field[1][0] != 0;
    if (!refused && answer->field[0][0] == LIMIT_OF_REGISTERS) {
        traits->registers = answer->field[2][0];
    } else if (!refused && answer->field[0][0] == LIMIT_OF_SIZE) {
        traits->largest_sixel = (struct size){answer->field[2][0], answer->field[3][0]};
    }
}

/* The first field is the model, and the rest are what it can do. */
static bool lists_sixel(const struct sequence *identity)
{
    for (int i = 1; i < identity->field_count; i++) {
        if (identity->field[i][0] == SIXEL_ATTRIBUTE) {
            return true;
        }
    }
    return false;
}

bool traits_is_identity(const struct sequence *answer)
{
    return answer->kind == SEQUENCE_CSI && answer->marker == '?' && answer->final == 'c';
}

static bool term_starts_with(const char *prefix)
{
    const char *term = getenv("TERM");
    return term != NULL && strncmp(term, prefix, strlen(prefix)) == 0;
}

/* VTE may not answer to its name. Its variable is handed down to whatever is started in it, so
 * that counts only where no other name came, TERM agrees and nothing stands in between. */
static void name_from_environment(struct traits *traits)
{
    const char *vte = getenv("VTE_VERSION");
    bool is_nested =
        getenv("TMUX") != NULL || getenv("STY") != NULL || getenv("XTERM_VERSION") != NULL;
    bool term_agrees = term_starts_with("xterm") || term_starts_with("vte");
    if (traits->name[0] == '\0' && vte != NULL && !is_nested && term_agrees) {
        char name[TRAITS_NAME_CAPACITY];
        snprintf(name, sizeof name, "VTE(%.5s)", vte);
        hear_name(traits, name);
    }
}

bool traits_hear(struct traits *traits, const struct sequence *answer, struct size window)
{
    traits->complete |= traits_is_identity(answer);
    struct traits before = *traits;
    uint8_t final = answer->kind == SEQUENCE_CSI ? answer->final : 0;
    if (answer->kind == SEQUENCE_DCS &&
        strncmp(answer->text, NAME_PREFIX, strlen(NAME_PREFIX)) == 0) {
        hear_name(traits, answer->text + strlen(NAME_PREFIX));
    } else if (answer->kind == SEQUENCE_APC) {
        traits->kitty_images |= strcmp(answer->text, IMAGE_TAKEN) == 0;
        traits->transient_images |= strcmp(answer->text, TRANSIENT_IMAGE_TAKEN) == 0;
    } else if (traits_is_identity(answer)) {
        traits->sixel = lists_sixel(answer);
        name_from_environment(traits);
    } else if (final == 'c' && answer->marker == '>') {
        hear_model(traits, answer);
    } else if (final == 'S' && answer->marker == '?') {
        hear_sixel_limit(traits, answer);
    } else if (final == 't' && answer->marker == 0) {
        hear_size(traits, answer, window);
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
