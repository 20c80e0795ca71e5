#include "arcade/settings/choices.h"

#include <string.h>

#define MAX_CHOICES 64

/* One line: section|key|chosen|what the files said. */
enum field {
    FIELD_SECTION,
    FIELD_KEY,
    FIELD_CHOSEN,
    FIELD_IN_FILES,
    FIELD_COUNT,
};

struct choice {
    char field[FIELD_COUNT][SETTING_TEXT];
};

/* Choices are kept as text, so that those of a later version pass through unharmed. */
struct choices {
    struct choice choice[MAX_CHOICES];
    int count;
};

static struct choice choice_of(const char *const fields[FIELD_COUNT])
{
    struct choice choice;
    for (int i = 0; i < FIELD_COUNT; i++) {
        snprintf(choice.field[i], SETTING_TEXT, "%.*s", SETTING_TEXT - 1, fields[i]);
    }
    return choice;
}

static void clear(void *contents)
{
    ((struct choices *)contents)->count = 0;
}

static const char *read_line(void *contents, char *line)
{
    struct choices *choices = contents;
    char *fields[FIELD_COUNT];
    if (split_words(line, "|", fields, FIELD_COUNT) != FIELD_COUNT) {
        return "expected a section, a key and two values, with | between";
    }
    if (choices->count == MAX_CHOICES) {
        return "there are too many choices";
    }
    choices->choice[choices->count++] = choice_of((const char *const *)fields);
    return NULL;
}

static void write_all(const void *contents, FILE *file)
{
    const struct choices *choices = contents;
    fputs("# section|key|chosen in a menu|what the settings files said then\n", file);
    for (int i = 0; i < choices->count; i++) {
        for (int field = 0; field < FIELD_COUNT; field++) {
            fputs(choices->choice[i].field[field], file);
            fputc(field + 1 < FIELD_COUNT ? '|' : '\n', file);
        }
    }
}

static const struct store_format format = {
    .name = "choices",
    .version = 1,
    .limit = 64 * KIBIBYTE,
    .clear = clear,
    .read_line = read_line,
    .write = write_all,
};

static const struct setting *setting_of(const struct choice *choice)
{
    return setting_find(choice->field[FIELD_SECTION], choice->field[FIELD_KEY]);
}

enum store_result choices_apply(const char *folder, struct settings *settings,
                                struct failure *failure)
{
    struct choices choices;
    const struct bindings keys_in_files = settings->bindings;
    enum store_result result = store_read(folder, &format, &choices, failure);
    for (int i = 0; i < choices.count; i++) {
        const struct choice *choice = &choices.choice[i];
        const struct setting *setting = setting_of(choice);
        const char *chosen = choice->field[FIELD_CHOSEN];
        if (setting != NULL &&
            strcmp(setting_format(setting, settings).text, choice->field[FIELD_IN_FILES]) == 0 &&
            !setting_parse(setting, settings, chosen) && result == STORE_DONE) {
            fail(failure, "%s/choices: %s cannot be '%s'; choose it again in the menus", folder,
                 setting->key, chosen);
            result = STORE_SALVAGED;
        }
    }
    /* A file may since have given a chosen key another job. */
    if (bindings_clash(&settings->bindings)) {
        settings->bindings = keys_in_files;
    }
    return result;
}

static void put_choice(void *contents, const void *how)
{
    struct choices *choices = contents;
    const struct choice *choice = how;
    int i = 0;
    while (i < choices->count && setting_of(&choices->choice[i]) != setting_of(choice)) {
        i++;
    }
    if (i < MAX_CHOICES) {
        choices->choice[i] = *choice;
        choices->count = int_max(choices->count, i + 1);
    }
}

enum store_result choices_remember(const char *folder, const struct setting *setting,
                                   const struct settings *chosen, const struct settings *from_files,
                                   struct failure *failure)
{
    struct choices choices;
    struct setting_text now = setting_format(setting, chosen);
    struct setting_text before = setting_format(setting, from_files);
    struct choice choice =
        choice_of((const char *[]){setting->section, setting->key, now.text, before.text});
    return store_update(folder, &format, &choices, put_choice, &choice, failure);
}
