#include "arcade/scores/file.h"

#include <ctype.h>
#include <string.h>

#include "arcade/scores/scores.h"
#include "arcade/settings/settings.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"
#define INITIALS_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define COLUMN_NAMES "game variant level options party initials points ticks date"
#define SOLO "solo"
#define COOP "co-op"
#define FILE_LIMIT (512 * KIBIBYTE)
#define LONGEST_LINE (2 * NAME_CAPACITY + OPTIONS_CAPACITY + 56)

_Static_assert(MAX_SCORES *LONGEST_LINE < FILE_LIMIT, "whatever is saved can be read again");

enum column {
    COLUMN_GAME,
    COLUMN_VARIANT,
    COLUMN_LEVEL,
    COLUMN_OPTIONS,
    COLUMN_PARTY,
    COLUMN_INITIALS,
    COLUMN_POINTS,
    COLUMN_TICKS,
    COLUMN_DATE,
    COLUMN_COUNT,
};

static bool copy_word(char *to, size_t capacity, const char *word, const char *letters)
{
    size_t length = strlen(word);
    if (length >= capacity || strspn(word, letters) != length) {
        return false;
    }
    memcpy(to, word, length + 1);
    return true;
}

static const char *parse_key(const char *const word[COLUMN_COUNT], struct table_key *key)
{
    if (!copy_word(key->game, sizeof key->game, word[COLUMN_GAME], NAME_LETTERS) ||
        !copy_word(key->variant, sizeof key->variant, word[COLUMN_VARIANT], NAME_LETTERS)) {
        return "the name of a game or variant is up to 23 plain letters and digits";
    }
    while (key->level < ALL_LEVELS && strcmp(word[COLUMN_LEVEL], level_names[key->level]) != 0) {
        key->level++;
    }
    if (key->level == ALL_LEVELS) {
        return "the level is not easy, normal, hard, expert or master";
    }
    if (!copy_word(key->options, sizeof key->options, word[COLUMN_OPTIONS], NAME_LETTERS "=,")) {
        return "the options are not - or a list such as table=classic";
    }
    table_key_simplify(key);
    key->coop = strcmp(word[COLUMN_PARTY], COOP) == 0 || strcmp(word[COLUMN_PARTY], "coop") == 0;
    return key->coop || strcmp(word[COLUMN_PARTY], SOLO) == 0 ? NULL
                                                              : "the party is not solo or co-op";
}

static const char *parse_result(const char *const word[COLUMN_COUNT], struct score *score)
{
    long long points = 0;
    long long ticks = 0;
    if (!copy_word(score->initials, INITIALS + 1, word[COLUMN_INITIALS], INITIALS_LETTERS)) {
        return "the initials are not up to three plain letters or digits";
    }
    if (!parse_whole(word[COLUMN_POINTS], 1, INT_MAX, &points)) {
        return "the points are not a whole number above 0, in digits alone";
    }
    if (!parse_whole(word[COLUMN_TICKS], 0, INT_MAX, &ticks)) {
        return "the time is not a whole number of ticks, at 60 a second";
    }
    if (!date_parse(word[COLUMN_DATE], &score->date)) {
        return "the date is not a real one written like 2026-12-31";
    }
    memcpy(score->initials, label_of_name(score->initials).text, INITIALS);
    score->points = (int)points;
    score->ticks = (int)ticks;
    return NULL;
}

/* A line of the first format says nothing of the variant, the options or the party, so its score
 * goes in one of the tables that a game starts with. */
static bool split_columns(char *line, const char *word[COLUMN_COUNT])
{
    static const enum column first_format[] = {COLUMN_GAME,   COLUMN_LEVEL, COLUMN_INITIALS,
                                               COLUMN_POINTS, COLUMN_TICKS, COLUMN_DATE};
    char *found[COLUMN_COUNT];
    int count = split_words(line, " \t", found, COLUMN_COUNT);
    bool is_first_format = count == COUNT_OF(first_format);
    if (!is_first_format && count != COLUMN_COUNT) {
        return false;
    }
    word[COLUMN_VARIANT] = default_variant_of(found[0]);
    word[COLUMN_OPTIONS] = NO_NAME;
    word[COLUMN_PARTY] = SOLO;
    for (int i = 0; i < count; i++) {
        word[is_first_format ? first_format[i] : (enum column)i] = found[i];
    }
    return true;
}

static const char *read_line(void *contents, char *line)
{
    const char *word[COLUMN_COUNT] = {0};
    struct score score = {0};
    line[strcspn(line, "#")] = '\0';
    for (char *letter = line; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    if (!split_columns(line, word)) {
        return "expected " COLUMN_NAMES ", with spaces between";
    }
    const char *fault = parse_key(word, &score.key);
    fault = fault != NULL ? fault : parse_result(word, &score);
    return fault != NULL || scores_insert(contents, score) ? fault : "there are too many scores";
}

static void write_all(const void *contents, FILE *file)
{
    const struct scores *scores = contents;
    fputs("# " COLUMN_NAMES "\n", file);
    for (const struct score *at = scores->entry; at < scores->entry + scores->count; at++) {
        const struct table_key *key = &at->key;
        fprintf(file, "%s %s %s %s %s %s %d %d %s\n", key->game, key->variant,
                level_names[key->level], key->options, key->coop ? COOP : SOLO, at->initials,
                at->points, at->ticks, at->date.text);
    }
}

static void clear(void *contents)
{
    ((struct scores *)contents)->count = 0;
}

const struct store_format scores_format = {
    .name = "scores",
    .version = 2,
    .limit = FILE_LIMIT,
    .clear = clear,
    .read_line = read_line,
    .write = write_all,
};
