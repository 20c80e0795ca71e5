#include "arcade/settings/file.h"

#include <ini.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "system/keynames.h"
#include "system/text_file.h"

#define SETTINGS_LIMIT (64 * KIBIBYTE)
#define NO_BREAK_SPACE "\xc2\xa0"

struct reading {
    const char *path;
    struct text_file file;
    struct settings *settings;
    struct failure *failure;
    int failed_line; /* 0 while all is well */
};

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

/* inih knows neither quotes nor a '#' after a value, so comments are cut off before it looks. */
static void cut_comment(char *line)
{
    char quote = '\0';
    for (char *at = line; *at != '\0'; at++) {
        bool starts_word = at == line || is_blank(at[-1]);
        if (quote != '\0') {
            quote = (char)(*at == quote ? '\0' : quote);
        } else if ((*at == '"' || *at == '\'') && (starts_word || at[-1] == '=')) {
            quote = *at;
        } else if ((*at == '#' || *at == ';') && (starts_word || at[-1] != '=')) {
            *at = '\0';
            return;
        }
    }
}

/* They come with text that is pasted from a web page, and nobody can see them. */
static void plain_spaces(char *line)
{
    for (char *at = line; (at = strstr(at, NO_BREAK_SPACE)) != NULL;) {
        memset(at, ' ', strlen(NO_BREAK_SPACE));
    }
}

/* Lines reach inih without their indent, which it would take to continue the line above. */
static char *feed_line(char *buffer, int room, void *stream)
{
    struct reading *reading = stream;
    char *line = reading->failed_line == 0 ? text_file_line(&reading->file) : NULL;
    if (line == NULL) {
        return NULL;
    }
    plain_spaces(line);
    cut_comment(line);
    if (snprintf(buffer, (size_t)room, "%s", line + strspn(line, " \t")) >= room - 1) {
        reading->failed_line = reading->file.line;
        fail(reading->failure, "%s:%d: the line is too long; keep it under %d characters",
             reading->path, reading->failed_line, room - 1);
        return NULL;
    }
    return buffer;
}

/* Without the blanks, and then the quotes, round it. */
static struct setting_text bare(const char *text)
{
    struct setting_text result;
    text += strspn(text, " \t");
    int length = (int)strlen(text);
    while (length > 0 && is_blank(text[length - 1])) {
        length--;
    }
    int quoted = length >= 2 && strchr("\"'", text[0]) != NULL && text[length - 1] == text[0];
    snprintf(result.text, sizeof result.text, "%.*s", length - 2 * quoted, text + quoted);
    return result;
}

static void explain_unknown(const struct reading *reading, const char *section, const char *key)
{
    struct setting_text keys = {{0}};
    struct setting_text sections = {{0}};
    const struct setting_table *table = setting_table();
    for (int i = 0; i < table->count; i++) {
        const struct setting *setting = &table->row[i];
        if (strcasecmp(setting->section, section) == 0) {
            setting_text_add(&keys, ", ", setting->key);
        }
        if (i == 0 || strcmp(setting->section, setting[-1].section) != 0) {
            setting_text_add(&sections, "], [", setting->section);
        }
    }
    if (keys.text[0] != '\0') {
        fail(reading->failure, "%s:%d: unknown key '%s'; [%s] has %s", reading->path,
             reading->file.line, key, section, keys.text);
    } else if (section[0] != '\0') {
        fail(reading->failure, "%s:%d: '%s' is in the unknown section [%s]; there are [%s]",
             reading->path, reading->file.line, key, section, sections.text);
    } else {
        fail(reading->failure, "%s:%d: '%s' needs a section above it: one of [%s]", reading->path,
             reading->file.line, key, sections.text);
    }
}

static int take_setting(void *user, const char *section, const char *key, const char *value)
{
    struct reading *reading = user;
    const struct setting *setting = setting_find(bare(section).text, key);
    if (setting == NULL) {
        explain_unknown(reading, bare(section).text, key);
    } else if (!setting_parse(setting, reading->settings, bare(value).text)) {
        fail(reading->failure, "%s:%d: %s cannot be '%s'; use %s", reading->path,
             reading->file.line, setting->key, bare(value).text,
             setting->type->allowed(setting).text);
    } else {
        return true;
    }
    reading->failed_line = reading->file.line;
    return false;
}

static bool shares_a_key(const struct keys *a, const struct keys *b, int *shared)
{
    for (int i = 0; i < KEYS_EACH; i++) {
        if (keys_include(b, a->code[i])) {
            *shared = a->code[i];
            return true;
        }
    }
    return false;
}

static bool check_keys_differ(const struct settings *settings, const char *path,
                              struct failure *failure)
{
    const char *base = (const char *)settings;
    const struct setting_table *table = setting_table();
    for (const struct setting *a = table->row; a < table->row + table->count; a++) {
        for (const struct setting *b = table->row; b < a && a->type == &keys_type; b++) {
            int key = KEYCODE_NONE;
            if (b->type == &keys_type && shares_a_key((const void *)(base + a->offset),
                                                      (const void *)(base + b->offset), &key)) {
                return fail(failure, "%s: the key '%s' is both [%s] %s and [%s] %s; change one",
                            path, key_name(key).text, b->section, b->key, a->section, a->key);
            }
        }
    }
    return true;
}

static bool read_file(struct settings *settings, const char *path, bool required,
                      struct failure *failure)
{
    struct reading reading = {.path = path, .settings = settings, .failure = failure};
    enum text_status status = text_file_open(&reading.file, path, SETTINGS_LIMIT, failure);
    if (status != TEXT_READ) {
        return status == TEXT_MISSING && !required;
    }
    int bad_line = ini_parse_stream(feed_line, &reading, take_setting, &reading);
    text_file_close(&reading.file);
    if (bad_line != 0 && bad_line != reading.failed_line) {
        return fail(failure, "%s:%d: expected [section], key = value, or a # comment", path,
                    bad_line);
    }
    return reading.failed_line == 0 && check_keys_differ(settings, path, failure);
}

bool settings_read_files(struct settings *settings, const char *given, struct failure *failure)
{
    if (!read_file(settings, SYSCONFDIR "/ttycade.conf", false, failure)) {
        return false;
    }
    if (given != NULL) {
        return read_file(settings, given, true, failure);
    }
    char path[PATH_MAX];
    const char *xdg = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (xdg != NULL && xdg[0] == '/') {
        snprintf(path, sizeof path, "%s/ttycade/ttycade.conf", xdg);
    } else if (home != NULL) {
        snprintf(path, sizeof path, "%s/.config/ttycade/ttycade.conf", home);
    } else {
        return true;
    }
    return read_file(settings, path, false, failure);
}

void settings_print(const struct settings *settings, FILE *to)
{
    fputs("# ttycade's settings: see ttycade.conf(5).\n", to);
    const struct setting_table *table = setting_table();
    for (int i = 0; i < table->count; i++) {
        const struct setting *setting = &table->row[i];
        if (i == 0 || strcmp(setting->section, setting[-1].section) != 0) {
            fprintf(to, "\n[%s]\n", setting->section);
        }
        const char *quote = setting->type == &text_type || setting->type == &pin_type ? "\"" : "";
        fprintf(to, "%s = %s%s%s\n", setting->key, quote, setting_format(setting, settings).text,
                quote);
    }
}
