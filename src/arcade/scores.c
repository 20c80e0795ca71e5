#include "arcade/scores.h"

#include <string.h>
#include <time.h>

#include "arcade/settings/settings.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

enum column {
    COLUMN_GAME,
    COLUMN_LEVEL,
    COLUMN_INITIALS,
    COLUMN_POINTS,
    COLUMN_TICKS,
    COLUMN_DATE,
    COLUMN_COUNT,
};

/* What to do to the scores on disk. */
struct edit {
    const struct scores *memory; /* its unsaved scores go in first */
    const struct score *score;
    const char *initials; /* sign `score` with these, instead of adding it */
    bool erase;
};

struct score score_of(const char *game, enum level level, const char *initials, int points,
                      int ticks)
{
    struct score score = {.level = level, .points = points, .ticks = ticks};
    snprintf(score.game, sizeof score.game, "%s", game);
    snprintf(score.initials, sizeof score.initials, "%s", initials);
    struct tm today;
    time_t now = time(NULL);
    strftime(score.date, sizeof score.date, "%F", localtime_r(&now, &today));
    return score;
}

static int compare_tables(const struct score *score, const char *game, enum level level)
{
    int order = strcmp(score->game, game);
    return order != 0 ? order : (int)score->level - (int)level;
}

struct score_table scores_table(const struct scores *scores, const char *game, enum level level)
{
    const struct score *end = scores->entry + scores->count;
    struct score_table table = {scores->entry, 0};
    while (table.entry < end && compare_tables(table.entry, game, level) < 0) {
        table.entry++;
    }
    while (table.entry + table.count < end &&
           compare_tables(table.entry + table.count, game, level) == 0) {
        table.count++;
    }
    return table;
}

/* A tie goes to whoever got there first. */
static bool beats(const struct score *a, const struct score *b)
{
    return a->points != b->points ? a->points > b->points : a->ticks < b->ticks;
}

int scores_place_for(const struct scores *scores, const struct score *score)
{
    struct score_table table = scores_table(scores, score->game, score->level);
    int index = 0;
    while (index < table.count && !beats(score, &table.entry[index])) {
        index++;
    }
    return index < TABLE_LENGTH ? index + 1 : 0;
}

int scores_place_of(const struct scores *scores, const struct score *score)
{
    struct score_table table = scores_table(scores, score->game, score->level);
    for (int place = table.count; place > 0; place--) {
        const struct score *entry = &table.entry[place - 1];
        if (entry->points == score->points && entry->ticks == score->ticks &&
            strcmp(entry->initials, score->initials) == 0 &&
            strcmp(entry->date, score->date) == 0) {
            return place;
        }
    }
    return 0;
}

/* False if there is no room for it. */
static bool insert(struct scores *scores, struct score score)
{
    struct score_table table = scores_table(scores, score.game, score.level);
    int place = scores_place_for(scores, &score);
    bool grows = table.count < TABLE_LENGTH;
    if (place == 0 || (grows && scores->count == MAX_SCORES)) {
        return place == 0;
    }
    int first = (int)(table.entry - scores->entry);
    int index = first + place - 1;
    int end = grows ? scores->count++ : first + TABLE_LENGTH - 1;
    memmove(&scores->entry[index + 1], &scores->entry[index], (size_t)(end - index) * sizeof score);
    scores->entry[index] = score;
    return true;
}

static bool copy_word(char *to, size_t capacity, const char *word, const char *letters)
{
    size_t length = strlen(word);
    if (length >= capacity || strspn(word, letters) != length) {
        return false;
    }
    memcpy(to, word, length + 1);
    return true;
}

static bool read_line(void *contents, char *line)
{
    char *word[COLUMN_COUNT];
    struct score score = {0};
    long long points = 0;
    long long ticks = 0;
    if (split_words(line, " \t", word, COLUMN_COUNT) != COLUMN_COUNT) {
        return false;
    }
    while (score.level < LEVEL_COUNT && strcmp(word[COLUMN_LEVEL], level_name(score.level)) != 0) {
        score.level++;
    }
    bool valid =
        score.level < LEVEL_COUNT &&
        copy_word(score.game, sizeof score.game, word[COLUMN_GAME], LOWER_CASE DIGITS "-_") &&
        copy_word(score.initials, INITIALS + 1, word[COLUMN_INITIALS], UPPER_CASE DIGITS "-") &&
        copy_word(score.date, sizeof score.date, word[COLUMN_DATE], DIGITS "-") &&
        strlen(score.date) == DATE_CAPACITY - 1 &&
        parse_whole(word[COLUMN_POINTS], 1, INT_MAX, &points) &&
        parse_whole(word[COLUMN_TICKS], 0, INT_MAX, &ticks);
    score.points = (int)points;
    score.ticks = (int)ticks;
    return valid && insert(contents, score);
}

static void write_all(const void *contents, FILE *file)
{
    const struct scores *scores = contents;
    fputs("# game level initials points ticks date\n", file);
    for (const struct score *at = scores->entry; at < scores->entry + scores->count; at++) {
        fprintf(file, "%s %s %s %d %d %s\n", at->game, level_name(at->level), at->initials,
                at->points, at->ticks, at->date);
    }
}

static void clear(void *contents)
{
    ((struct scores *)contents)->count = 0;
}

static const struct store_format format = {"scores", 1, clear, read_line, write_all};

static void apply_edit(struct scores *scores, const struct edit *edit)
{
    if (edit->erase) {
        clear(scores);
    } else if (edit->initials == NULL) {
        struct score score = *edit->score;
        score.unsaved = true;
        insert(scores, score);
    } else if (scores_place_of(scores, edit->score) > 0) {
        struct score_table table = scores_table(scores, edit->score->game, edit->score->level);
        int index = (int)(table.entry - scores->entry) + scores_place_of(scores, edit->score) - 1;
        snprintf(scores->entry[index].initials, INITIALS + 1, "%s", edit->initials);
    }
}

static void merge_and_edit(void *contents, const void *how)
{
    const struct edit *edit = how;
    for (int i = 0; i < edit->memory->count; i++) {
        if (edit->memory->entry[i].unsaved) {
            insert(contents, edit->memory->entry[i]);
        }
    }
    apply_edit(contents, edit);
}

static enum store_result save_edit(struct scores *scores, const char *folder, struct edit edit,
                                   struct failure *failure)
{
    struct scores merged;
    edit.memory = scores;
    enum store_result result =
        store_update(folder, &format, &merged, merge_and_edit, &edit, failure);
    if (result == STORE_FAILED) {
        apply_edit(scores, &edit);
        return result;
    }
    scores->count = merged.count;
    for (int i = 0; i < merged.count; i++) {
        scores->entry[i] = merged.entry[i];
        scores->entry[i].unsaved = false;
    }
    return result;
}

enum store_result scores_load(struct scores *scores, const char *folder, struct failure *failure)
{
    return store_update(folder, &format, scores, NULL, NULL, failure);
}

enum store_result scores_add(struct scores *scores, const char *folder, const struct score *score,
                             struct failure *failure)
{
    return save_edit(scores, folder, (struct edit){.score = score}, failure);
}

enum store_result scores_sign(struct scores *scores, const char *folder, struct score *score,
                              const char *initials, struct failure *failure)
{
    struct edit edit = {.score = score, .initials = initials};
    enum store_result result = save_edit(scores, folder, edit, failure);
    snprintf(score->initials, sizeof score->initials, "%s", initials);
    return result;
}

enum store_result scores_erase(struct scores *scores, const char *folder, struct failure *failure)
{
    return save_edit(scores, folder, (struct edit){.erase = true}, failure);
}

bool initials_are_rude(const char *initials)
{
    static const char *const blocked[] = {
        "ASS", "COC", "COK", "CUM", "CNT", "DIC", "DIK", "DIX", "FAG", "FCK", "FUC", "FUK",
        "FUQ", "FUX", "JIZ", "KKK", "KYS", "NGR", "NIG", "SEX", "SHT", "TIT", "VAG", "WTF",
    };
    for (int i = 0; i < COUNT_OF(blocked); i++) {
        if (strcmp(initials, blocked[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void print_table(struct score_table table, FILE *to)
{
    fprintf(to, "%s, %s\n", table.entry->game, level_name(table.entry->level));
    for (int i = 0; i < table.count; i++) {
        const struct score *score = &table.entry[i];
        struct label time = {{0}};
        if (score->ticks > 0) {
            label_add_time(&time, score->ticks);
        }
        fprintf(to, "%3d. %-3s %7d %6s  %s\n", i + 1, score->initials, score->points, time.text,
                score->date);
    }
}

void scores_print(const struct scores *scores, const char *game, FILE *to)
{
    int printed = 0;
    for (int first = 0; first < scores->count;) {
        const struct score *best = &scores->entry[first];
        struct score_table table = scores_table(scores, best->game, best->level);
        if (game == NULL || strcmp(game, best->game) == 0) {
            fputs(printed++ > 0 ? "\n" : "", to);
            print_table(table, to);
        }
        first += table.count;
    }
    if (printed == 0) {
        fputs("No scores yet.\n", to);
    }
}
