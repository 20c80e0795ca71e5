#include "arcade/scores/file.h"

#include <string.h>

#include "arcade/scores/scores.h"
#include "arcade/settings/settings.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"
#define INITIALS_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
#define DATE_LETTERS "0123456789-"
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

static bool parse_key(const char *const word[COLUMN_COUNT], struct table_key *key)
{
    while (key->level < LEVEL_COUNT && strcmp(word[COLUMN_LEVEL], level_names[key->level]) != 0) {
        key->level++;
    }
    key->coop = strcmp(word[COLUMN_PARTY], COOP) == 0;
    return key->level < LEVEL_COUNT && (key->coop || strcmp(word[COLUMN_PARTY], SOLO) == 0) &&
           copy_word(key->game, sizeof key->game, word[COLUMN_GAME], NAME_LETTERS) &&
           copy_word(key->variant, sizeof key->variant, word[COLUMN_VARIANT], NAME_LETTERS) &&
           copy_word(key->options, sizeof key->options, word[COLUMN_OPTIONS], NAME_LETTERS "=,");
}

static bool parse_score(const char *const word[COLUMN_COUNT], struct score *score)
{
    long long points = 0;
    long long ticks = 0;
    bool valid =
        parse_key(word, &score->key) &&
        copy_word(score->initials, INITIALS + 1, word[COLUMN_INITIALS], INITIALS_LETTERS) &&
        copy_word(score->date, sizeof score->date, word[COLUMN_DATE], DATE_LETTERS) &&
        strlen(score->date) == DATE_CAPACITY - 1 &&
        parse_whole(word[COLUMN_POINTS], 1, INT_MAX, &points) &&
        parse_whole(word[COLUMN_TICKS], 0, INT_MAX, &ticks);
    score->points = (int)points;
    score->ticks = (int)ticks;
    return valid;
}

/* The first format said nothing of the variant, the options or the party, so its scores go in the
 * tables that a game starts with. */
static bool split_columns(char *line, int version, const char *word[COLUMN_COUNT])
{
    static const enum column first_format[] = {COLUMN_GAME,   COLUMN_LEVEL, COLUMN_INITIALS,
                                               COLUMN_POINTS, COLUMN_TICKS, COLUMN_DATE};
    char *found[COLUMN_COUNT];
    int count = split_words(line, " \t", found, COLUMN_COUNT);
    /* Under a damaged heading, the line itself has to say which format it is in. */
    bool is_first_format = version == 1 || (version == 0 && count < COLUMN_COUNT);
    if (count != (is_first_format ? COUNT_OF(first_format) : COLUMN_COUNT)) {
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

static bool read_line(void *contents, char *line, int version)
{
    const char *word[COLUMN_COUNT] = {0};
    struct score score = {0};
    return split_columns(line, version, word) && parse_score(word, &score) &&
           scores_insert(contents, score);
}

static void write_all(const void *contents, FILE *file)
{
    const struct scores *scores = contents;
    fputs("# game variant level options party initials points ticks date\n", file);
    for (const struct score *at = scores->entry; at < scores->entry + scores->count; at++) {
        const struct table_key *key = &at->key;
        fprintf(file, "%s %s %s %s %s %s %d %d %s\n", key->game, key->variant,
                level_names[key->level], key->options, key->coop ? COOP : SOLO, at->initials,
                at->points, at->ticks, at->date);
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
