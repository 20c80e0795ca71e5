#include "arcade/settings/file.h"

#include <ini.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "arcade/settings/types.h"
#include "system/keynames.h"
#include "system/text_file.h"

#define SETTINGS_LIMIT (64 * KIBIBYTE)
#define ETC_FILE "/etc/ttycade.conf"
#define PREFIX_FILE SYSCONFDIR "/ttycade.conf"
#define MOST_FILES 3
#define BLANKS " \t"

struct reading {
    struct settings *settings;
    struct notices *notices;
    struct failure *failure;
    int mistakes;

    const char *path;
    struct text_file file;
    char *after_section;     /* what is left of a line that began with one */
    const char *unexplained; /* the line last given to inih, until it finds a key there */
};

/* Call it once the failure says what the mistake is. */
static void note_mistake(struct reading *reading, const char *brief)
{
    if (reading->notices != NULL && reading->mistakes == 0) {
        notices_begin(reading->notices, TROUBLE_SETTINGS, brief, reading->failure);
    } else if (reading->notices != NULL) {
        notices_add(reading->notices, brief, reading->failure);
    }
    reading->mistakes++;
}

/* `key` is NULL if the line has none that we know. */
static void note_bad_line(struct reading *reading, const char *key)
{
    struct label brief = label_of("Bad setting, line ");
    label_add_number(&brief, reading->file.line, 1);
    if (key != NULL) {
        label_add(&brief, ": ");
        label_add(&brief, key);
    }
    note_mistake(reading, brief.text);
}

static bool has_failed(const struct reading *reading)
{
    return reading->mistakes > 0 && reading->notices == NULL;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static bool is_comment_sign(char letter)
{
    return letter == '#' || letter == ';';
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
        } else if (is_comment_sign(*at) && (starts_word || at[-1] != '=')) {
            *at = '\0';
            return;
        }
    }
}

/* In the owner's own words, # and ; are mostly just signs. A comment follows the closing quote, or
 * else has blanks on both sides of its sign. */
static void cut_comment_after_words(char *words)
{
    words += strspn(words, BLANKS);
    bool is_quoted = *words == '"' || *words == '\'';
    for (char *at = words + is_quoted; *at != '\0'; at++) {
        char next = at[1 + strspn(at + 1, BLANKS)];
        bool closes_quote = *at == *words && (next == '\0' || is_comment_sign(next));
        bool precedes_sign =
            is_blank(*at) && is_comment_sign(at[1]) && (at[2] == '\0' || is_blank(at[2]));
        if (is_quoted ? closes_quote : precedes_sign) {
            at[1] = '\0';
        }
    }
}

static char *value_of(const char *line)
{
    char *sign = strpbrk(line, "=:");
    return sign != NULL ? sign + 1 : NULL;
}

static void cut_any_comment(char *line)
{
    const char *key = SETTING(message)->key;
    bool has_words = strncasecmp(line, key, strlen(key)) == 0 && value_of(line) != NULL;
    if (has_words) {
        cut_comment_after_words(value_of(line));
    } else {
        cut_comment(line);
    }
}

/* A section and a setting on one line are given as two. */
static char *next_line(struct reading *reading)
{
    char *line =
        reading->after_section != NULL ? reading->after_section : text_file_line(&reading->file);
    reading->after_section = NULL;
    if (line == NULL) {
        return NULL;
    }
    line += strspn(line, BLANKS);
    char *bracket = line[0] == '[' ? strchr(line, ']') : NULL;
    if (bracket != NULL) {
        reading->after_section = bracket + 1;
    } else {
        cut_any_comment(line);
    }
    return line;
}

/* inih tells of only the first line that it cannot understand, and only at the end. */
static void check_last_line(struct reading *reading)
{
    if (reading->unexplained != NULL) {
        fail(reading->failure, "%s:%d: expected [section], key = value, or a # comment",
             reading->path, reading->file.line);
        note_bad_line(reading, NULL);
    }
    reading->unexplained = NULL;
}

/* Lines reach inih without their indent, which it would take to continue the line above. */
static char *feed_line(char *buffer, int room, void *stream)
{
    struct reading *reading = stream;
    check_last_line(reading);
    char *line = has_failed(reading) ? NULL : next_line(reading);
    if (line == NULL) {
        return NULL;
    }
    int length =
        reading->after_section != NULL ? (int)(reading->after_section - line) : (int)strlen(line);
    if (length >= room - 1) {
        fail(reading->failure, "%s:%d: the line is too long; keep it under %d characters",
             reading->path, reading->file.line, room - 1);
        note_bad_line(reading, NULL);
        length = 0;
    }
    snprintf(buffer, (size_t)room, "%.*s", length, line);
    reading->unexplained = length > 0 && reading->after_section == NULL ? line : NULL;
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
    struct setting_text homes = {{0}};
    const struct setting_table *table = setting_table();
    for (int i = 0; i < table->count; i++) {
        const struct setting *setting = &table->row[i];
        if (strcasecmp(setting->key, key) == 0) {
            setting_text_add(&homes, "] or [", setting->section);
        }
        if (strcasecmp(setting->section, section) == 0) {
            setting_text_add(&keys, ", ", setting->key);
        }
        if (i == 0 || strcmp(setting->section, setting[-1].section) != 0) {
            setting_text_add(&sections, "], [", setting->section);
        }
    }
    if (keys.text[0] != '\0' && homes.text[0] != '\0') {
        fail(reading->failure, "%s:%d: '%s' is under [%s]; move it under [%s]", reading->path,
             reading->file.line, key, section, homes.text);
    } else if (keys.text[0] != '\0') {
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

static void explain_refusal(const struct reading *reading, const struct setting *setting,
                            const char *value)
{
    const struct setting_type *type = setting->type;
    bool objects = type->objection != NULL;
    struct setting_text reason = objects ? type->objection(setting, value) : type->allowed(setting);
    fail(reading->failure, "%s:%d: %s cannot be '%s'; %s%s", reading->path, reading->file.line,
         setting->key, value, objects ? "" : "use ", reason.text);
}

static int take_setting(void *user, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value; /* inih ends it at a semicolon, even between quotes */
    struct reading *reading = user;
    const struct setting *setting = setting_find(bare(section).text, key);
    struct setting_text value = bare(value_of(reading->unexplained));
    reading->unexplained = NULL;
    if (setting == NULL) {
        explain_unknown(reading, bare(section).text, key);
        note_bad_line(reading, NULL);
    } else if (!setting_parse(setting, reading->settings, value.text)) {
        explain_refusal(reading, setting, value.text);
        note_bad_line(reading, setting->key);
    }
    return true;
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

static void read_file(struct reading *reading, const char *path, bool required)
{
    struct bindings before = reading->settings->bindings;
    reading->path = path;
    reading->after_section = NULL;
    enum text_status status =
        text_file_open(&reading->file, path, SETTINGS_LIMIT, reading->failure);
    if (status != TEXT_READ) {
        if (status != TEXT_MISSING || required) {
            note_mistake(reading, "The settings file cannot be read");
        }
        return;
    }
    ini_parse_stream(feed_line, reading, take_setting, reading);
    text_file_close(&reading->file);
    if (!has_failed(reading) && !check_keys_differ(reading->settings, path, reading->failure)) {
        reading->settings->bindings = before;
        note_mistake(reading, "The settings give one key two jobs");
    }
}

struct settings_files {
    char path[MOST_FILES][PATH_MAX];
    int count;
};

/* People look in /etc whatever prefix the program was installed under. */
static void list_files(const char *given, struct settings_files *files)
{
    const char *xdg = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    files->count = 0;
    if (strcmp(ETC_FILE, PREFIX_FILE) != 0) {
        snprintf(files->path[files->count++], PATH_MAX, ETC_FILE);
    }
    snprintf(files->path[files->count++], PATH_MAX, "%s", PREFIX_FILE);
    if (given != NULL) {
        snprintf(files->path[files->count++], PATH_MAX, "%s", given);
    } else if (xdg != NULL && xdg[0] == '/') {
        snprintf(files->path[files->count++], PATH_MAX, "%s/ttycade/ttycade.conf", xdg);
    } else if (home != NULL) {
        snprintf(files->path[files->count++], PATH_MAX, "%s/.config/ttycade/ttycade.conf", home);
    }
}

bool settings_read_files(struct settings *settings, const char *given, struct notices *notices,
                         struct failure *failure)
{
    struct reading reading = {.settings = settings, .notices = notices, .failure = failure};
    struct settings_files files;
    list_files(given, &files);
    for (int i = 0; i < files.count && !has_failed(&reading); i++) {
        read_file(&reading, files.path[i], given != NULL && i == files.count - 1);
    }
    if (notices != NULL && reading.mistakes == 0) {
        notices_end(notices, TROUBLE_SETTINGS, "the settings are in order again");
    }
    return !has_failed(&reading);
}

uint64_t settings_files_stamp(const char *given)
{
    const uint64_t multiplier = 1000000007;
    struct settings_files files;
    uint64_t stamp = 0;
    list_files(given, &files);
    for (int i = 0; i < files.count; i++) {
        struct stat status;
        /* A pipe cannot be read again. */
        if (stat(files.path[i], &status) == 0 && S_ISREG(status.st_mode)) {
            stamp +=
                (uint64_t)status.st_ctim.tv_sec * multiplier + (uint64_t)status.st_ctim.tv_nsec;
        }
        stamp *= multiplier;
    }
    return stamp;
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
        const struct setting_type *type = setting->type;
        bool is_text = type == &text_type || type == &pin_type || type == &message_type;
        const char *quote = is_text ? "\"" : "";
        fprintf(to, "%s = %s%s%s\n", setting->key, quote, setting_format(setting, settings).text,
                quote);
    }
}
