#include "arcade/scores/scores.h"

#include <string.h>

#include "arcade/scores/file.h"

/* What to do to the scores on disk. */
struct edit {
    enum {
        EDIT_ADD,
        EDIT_SIGN,
        EDIT_DELETE,
        EDIT_ERASE_ALL,
    } kind;
    const struct scores *memory; /* its unsaved scores go in first */
    const struct score *score;
    const char *initials; /* to sign it with */
};

struct score score_of(struct table_key key, const char *initials, int points, int ticks)
{
    struct score score = {.key = key, .points = points, .ticks = ticks};
    snprintf(score.initials, sizeof score.initials, "%s", initials);
    score.date = date_from_today(0);
    return score;
}

struct score_table scores_table(const struct scores *scores, const struct table_key *key)
{
    const struct score *end = scores->entry + scores->count;
    struct score_table table = {scores->entry, 0};
    while (table.entry < end && table_key_compare(&table.entry->key, key) < 0) {
        table.entry++;
    }
    while (table.entry + table.count < end &&
           table_key_compare(&table.entry[table.count].key, key) == 0) {
        table.count++;
    }
    return table;
}

struct table_key scores_next_table(const struct scores *scores, const struct table_key *key)
{
    struct score_table table = scores_table(scores, key);
    int after = (int)(table.entry - scores->entry) + table.count;
    for (int i = 0; i < scores->count; i++) {
        const struct table_key *next = &scores->entry[(after + i) % scores->count].key;
        if (strcmp(next->game, key->game) == 0 && table_key_variant(next) != NULL) {
            return *next;
        }
    }
    return *key;
}

/* A tie goes to whoever got there first. */
static bool beats(const struct score *a, const struct score *b)
{
    return a->points != b->points ? a->points > b->points : a->ticks < b->ticks;
}

int scores_place_for(const struct scores *scores, const struct score *score)
{
    struct score_table table = scores_table(scores, &score->key);
    int index = 0;
    while (index < table.count && !beats(score, &table.entry[index])) {
        index++;
    }
    return index < TABLE_LENGTH ? index + 1 : 0;
}

int scores_place_of(const struct scores *scores, const struct score *score)
{
    struct score_table table = scores_table(scores, &score->key);
    for (int place = table.count; place > 0; place--) {
        const struct score *entry = &table.entry[place - 1];
        if (entry->points == score->points && entry->ticks == score->ticks &&
            strcmp(entry->initials, score->initials) == 0 &&
            strcmp(entry->date.text, score->date.text) == 0) {
            return place;
        }
    }
    return 0;
}

bool scores_insert(struct scores *scores, struct score score)
{
    struct score_table table = scores_table(scores, &score.key);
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

/* Another instance may have pushed it out of its table meanwhile. */
static void change_score(struct scores *scores, const struct edit *edit)
{
    int place = scores_place_of(scores, edit->score);
    if (place == 0) {
        return;
    }
    int index = (int)(scores_table(scores, &edit->score->key).entry - scores->entry) + place - 1;
    struct score *found = &scores->entry[index];
    if (edit->kind == EDIT_SIGN) {
        snprintf(found->initials, sizeof found->initials, "%s", edit->initials);
    } else {
        memmove(found, found + 1, (size_t)(--scores->count - index) * sizeof *found);
    }
}

static void apply_edit(struct scores *scores, const struct edit *edit)
{
    if (edit->kind == EDIT_ERASE_ALL) {
        scores->count = 0;
    } else if (edit->kind == EDIT_ADD) {
        struct score score = *edit->score;
        score.unsaved = true;
        scores_insert(scores, score);
    } else {
        change_score(scores, edit);
    }
}

static void merge_and_edit(void *contents, const void *how)
{
    const struct edit *edit = how;
    for (int i = 0; i < edit->memory->count; i++) {
        if (edit->memory->entry[i].unsaved) {
            scores_insert(contents, edit->memory->entry[i]);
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
        store_update(folder, &scores_format, &merged, merge_and_edit, &edit, failure);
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
    return store_update(folder, &scores_format, scores, NULL, NULL, failure);
}

enum store_result scores_add(struct scores *scores, const char *folder, const struct score *score,
                             struct failure *failure)
{
    return save_edit(scores, folder, (struct edit){.kind = EDIT_ADD, .score = score}, failure);
}

enum store_result scores_sign(struct scores *scores, const char *folder, struct score *score,
                              const char *initials, struct failure *failure)
{
    struct edit edit = {.kind = EDIT_SIGN, .score = score, .initials = initials};
    enum store_result result = save_edit(scores, folder, edit, failure);
    snprintf(score->initials, sizeof score->initials, "%s", initials);
    return result;
}

enum store_result scores_delete(struct scores *scores, const char *folder,
                                const struct score *score, struct failure *failure)
{
    return save_edit(scores, folder, (struct edit){.kind = EDIT_DELETE, .score = score}, failure);
}

enum store_result scores_erase(struct scores *scores, const char *folder, struct failure *failure)
{
    return save_edit(scores, folder, (struct edit){.kind = EDIT_ERASE_ALL}, failure);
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
    fprintf(to, "%s\n", table_key_heading(&table.entry->key).text);
    for (int i = 0; i < table.count; i++) {
        const struct score *score = &table.entry[i];
        struct label time = {{0}};
        if (score->ticks > 0) {
            label_add_time(&time, score->ticks);
        }
        fprintf(to, "%3d. %-3s %7d %6s  %s\n", i + 1, score->initials, score->points, time.text,
                score->date.text);
    }
}

void scores_print(const struct scores *scores, const char *game, const char *variant, FILE *to)
{
    int printed = 0;
    for (int first = 0; first < scores->count;) {
        const struct table_key *key = &scores->entry[first].key;
        struct score_table table = scores_table(scores, key);
        if ((game == NULL || strcmp(game, key->game) == 0) &&
            (variant == NULL || strcmp(variant, key->variant) == 0)) {
            fputs(printed++ > 0 ? "\n" : "", to);
            print_table(table, to);
        }
        first += table.count;
    }
    if (printed == 0) {
        fputs("No scores yet.\n", to);
    }
}
