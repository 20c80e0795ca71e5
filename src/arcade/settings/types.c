#include "arcade/settings/types.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "system/keynames.h"
#include "system/text_file.h"

#define LONGEST_SIDE 8192
#define LIST_SEPARATORS " \t,"
#define LONGEST_LIST 32
#define LARGEST_TERM 1000

void setting_text_add(struct setting_text *list, const char *separator, const char *item)
{
    if (list->text[0] != '\0') {
        strncat(list->text, separator, sizeof list->text - 1 - strlen(list->text));
    }
    strncat(list->text, item, sizeof list->text - 1 - strlen(list->text));
}

static struct setting_text text_of(const char *text)
{
    struct setting_text copy = {{0}};
    setting_text_add(&copy, "", text);
    return copy;
}

/* A list of words, cut from its own copy of the text. */
struct list {
    struct setting_text copy;
    char *word[LONGEST_LIST];
    int count;
};

static bool split_list(struct list *list, const char *text, const char *separators, int most)
{
    list->copy = text_of(text);
    list->count = split_words(list->copy.text, separators, list->word, LONGEST_LIST);
    return list->count >= 1 && list->count <= most;
}

static bool switch_parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    static const char *const off_and_on[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(off_and_on); i++) {
        if (strcasecmp(text, off_and_on[i]) == 0) {
            *(int *)field = i % 2;
            return true;
        }
    }
    return false;
}

static struct setting_text switch_format(const struct setting *setting, const void *field)
{
    (void)setting;
    return text_of(*(const int *)field ? "on" : "off");
}

static struct setting_text switch_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("on, off, yes, no, true or false");
}

const struct setting_type switch_type = {
    .parse = switch_parse, .format = switch_format, .allowed = switch_allowed};

static bool number_parse(const struct setting *setting, const char *text, void *field)
{
    long long value = 0;
    bool valid = parse_whole(text, setting->low, setting->high, &value);
    *(int *)field = (int)value;
    return valid;
}

static struct setting_text number_format(const struct setting *setting, const void *field)
{
    (void)setting;
    return text_of(label_of_number(*(const int *)field, 1).text);
}

static struct setting_text number_allowed(const struct setting *setting)
{
    struct setting_text allowed;
    snprintf(allowed.text, sizeof allowed.text, "a whole number from %d to %d", setting->low,
             setting->high);
    if (setting->unit != NULL) {
        setting_text_add(&allowed, ", in ", setting->unit);
    }
    return allowed;
}

const struct setting_type number_type = {
    .parse = number_parse, .format = number_format, .allowed = number_allowed};

static bool choice_parse(const struct setting *setting, const char *text, void *field)
{
    for (int i = 0; setting->names[i] != NULL; i++) {
        if (strcasecmp(text, setting->names[i]) == 0) {
            *(int *)field = i;
            return true;
        }
    }
    return false;
}

static struct setting_text choice_format(const struct setting *setting, const void *field)
{
    return text_of(setting->names[*(const int *)field]);
}

static struct setting_text choice_allowed(const struct setting *setting)
{
    struct setting_text allowed = {{0}};
    for (int i = 0; setting->names[i] != NULL; i++) {
        bool is_last = setting->names[i + 1] == NULL;
        setting_text_add(&allowed, is_last ? " or " : ", ", setting->names[i]);
    }
    return allowed;
}

const struct setting_type choice_type = {
    .parse = choice_parse, .format = choice_format, .allowed = choice_allowed};

/* "all" also takes in choices that a later version adds. */
static bool choices_parse(const struct setting *setting, const char *text, void *field)
{
    struct list list;
    unsigned *bits = field;
    *bits = strcasecmp(text, "all") == 0 ? ~0U : 0;
    if (*bits != 0 || !split_list(&list, text, LIST_SEPARATORS, LONGEST_LIST)) {
        return *bits != 0;
    }
    for (int i = 0; i < list.count; i++) {
        int index = 0;
        if (!choice_parse(setting, list.word[i], &index)) {
            return false;
        }
        *bits |= 1U << index;
    }
    return true;
}

static struct setting_text choices_format(const struct setting *setting, const void *field)
{
    unsigned bits = *(const unsigned *)field;
    struct setting_text list = {{0}};
    for (int i = 0; setting->names[i] != NULL; i++) {
        if (bits & 1U << i) {
            setting_text_add(&list, " ", setting->names[i]);
        }
    }
    return bits == ~0U ? text_of("all") : list;
}

static struct setting_text choices_allowed(const struct setting *setting)
{
    struct setting_text allowed = text_of("all, or a list of");
    setting_text_add(&allowed, " ", choice_allowed(setting).text);
    return allowed;
}

const struct setting_type choices_type = {
    .parse = choices_parse, .format = choices_format, .allowed = choices_allowed};

static bool text_parse(const struct setting *setting, const char *text, void *field)
{
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter < ' ' || *letter > '~' || *letter == '"') {
            return false;
        }
    }
    memset(field, 0, setting->size);
    return snprintf(field, setting->size, "%s", text) < (int)setting->size;
}

static struct setting_text text_format(const struct setting *setting, const void *field)
{
    (void)setting;
    return text_of(field);
}

static struct setting_text text_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("a name of up to 127 printable ASCII characters, without quotes in it");
}

const struct setting_type text_type = {
    .parse = text_parse, .format = text_format, .allowed = text_allowed};

static bool pin_parse(const struct setting *setting, const char *text, void *field)
{
    size_t length = strlen(text);
    bool fits = length == 0 || (length >= SHORTEST_PIN && length <= LONGEST_PIN);
    return fits && strspn(text, "0123456789") == length && text_parse(setting, text, field);
}

static struct setting_text pin_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("4 to 8 digits, or nothing");
}

const struct setting_type pin_type = {
    .parse = pin_parse, .format = text_format, .allowed = pin_allowed};

bool parse_size(const char *text, struct size *size)
{
    struct list list;
    long long w = 0;
    long long h = 0;
    bool valid = split_list(&list, text, "xX ", 2) && list.count == 2 &&
                 parse_whole(list.word[0], 1, LONGEST_SIDE, &w) &&
                 parse_whole(list.word[1], 1, LONGEST_SIDE, &h);
    *size = (struct size){(int)w, (int)h};
    return valid;
}

static bool size_parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    return parse_size(text, field) || strcasecmp(text, "auto") == 0;
}

static struct setting_text size_format(const struct setting *setting, const void *field)
{
    (void)setting;
    const struct size *size = field;
    struct setting_text text = text_of("auto");
    if (size->w > 0) {
        snprintf(text.text, sizeof text.text, "%dx%d", size->w, size->h);
    }
    return text;
}

static struct setting_text size_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("auto or " SIZES_ALLOWED);
}

const struct setting_type size_type = {
    .parse = size_parse, .format = size_format, .allowed = size_allowed};

/* Commas may separate keys, but one that stands alone at either end separates nothing. */
static struct setting_text name_lone_commas(const char *text)
{
    struct list list;
    struct setting_text named = {{0}};
    split_list(&list, text, " \t", LONGEST_LIST);
    for (int i = 0; i < int_min(list.count, LONGEST_LIST); i++) {
        bool is_key = strcmp(list.word[i], ",") == 0 && (i == 0 || i == list.count - 1);
        setting_text_add(&named, " ", is_key ? "comma" : list.word[i]);
    }
    return named;
}

static bool keys_parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    struct list list;
    struct keys *keys = field;
    *keys = (struct keys){{0}};
    if (!split_list(&list, name_lone_commas(text).text, LIST_SEPARATORS, KEYS_EACH)) {
        return false;
    }
    for (int i = 0; i < list.count; i++) {
        keys->code[i] = key_named(list.word[i]);
        if (keys->code[i] == KEYCODE_NONE) {
            return false;
        }
    }
    return true;
}

static struct setting_text keys_format(const struct setting *setting, const void *field)
{
    (void)setting;
    const struct keys *keys = field;
    struct setting_text list = {{0}};
    for (int i = 0; i < KEYS_EACH && keys->code[i] != KEYCODE_NONE; i++) {
        setting_text_add(&list, " ", key_name(keys->code[i]).text);
    }
    return list;
}

static struct setting_text keys_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("up to three keys, each " KEY_NAMES);
}

const struct setting_type keys_type = {
    .parse = keys_parse, .format = keys_format, .allowed = keys_allowed};

static bool calibration_parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    struct list list;
    fix *term = ((struct calibration *)field)->term;
    if (!split_list(&list, text, LIST_SEPARATORS, CALIBRATION_TERMS) ||
        list.count != CALIBRATION_TERMS) {
        return false;
    }
    for (int i = 0; i < CALIBRATION_TERMS; i++) {
        double value = 0;
        if (!parse_decimal(list.word[i], -LARGEST_TERM, LARGEST_TERM, &value)) {
            return false;
        }
        term[i] = (fix)lround(value * FIX_ONE);
    }
    /* A matrix that flattens the panel to a line would leave no way to touch anything. */
    return (int64_t)term[0] * term[4] != (int64_t)term[1] * term[3];
}

static struct setting_text calibration_format(const struct setting *setting, const void *field)
{
    (void)setting;
    struct setting_text list = {{0}};
    for (int i = 0; i < CALIBRATION_TERMS; i++) {
        char number[LABEL_CAPACITY];
        double term = ((const struct calibration *)field)->term[i];
        snprintf(number, sizeof number, "%.5f", term / FIX_ONE);
        setting_text_add(&list, " ", number);
    }
    return list;
}

static struct setting_text calibration_allowed(const struct setting *setting)
{
    (void)setting;
    return text_of("the six numbers of a matrix that can be inverted, such as 1 0 0 0 1 0");
}

const struct setting_type calibration_type = {
    .parse = calibration_parse, .format = calibration_format, .allowed = calibration_allowed};
