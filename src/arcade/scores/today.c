#include "arcade/scores/today.h"

#include <string.h>

#include "arcade/scores/file.h"

static enum store_result update(struct scores *today, const char *folder,
                                void (*change)(void *, const void *), const struct score *score,
                                struct failure *failure)
{
    struct store_format format = scores_format;
    format.name = "today";
    format.version = 1;
    enum store_result result = store_update(folder, &format, today, change, score, failure);
    if (result == STORE_FAILED && change != NULL) {
        change(today, score);
    }
    return result;
}

static bool is_of_today(const struct score *score)
{
    return strcmp(score->date.text, date_from_today(0).text) == 0;
}

static const struct score *best_of(const struct scores *today, const struct table_key *key)
{
    struct score_table table = scores_table(today, key);
    return table.count > 0 && is_of_today(table.entry) ? table.entry : NULL;
}

static void replace_best(void *contents, const void *how)
{
    struct scores *today = contents;
    const struct score *score = how;
    int kept = 0;
    for (const struct score *at = today->entry; at < today->entry + today->count; at++) {
        if (is_of_today(at) && table_key_compare(&at->key, &score->key) != 0) {
            today->entry[kept++] = *at;
        }
    }
    today->count = kept;
    scores_insert(today, *score);
}

static void forget(void *contents, const void *how)
{
    struct scores *today = contents;
    const struct score *score = how;
    int kept = 0;
    for (const struct score *at = today->entry; at < today->entry + today->count; at++) {
        if (score != NULL &&
            (table_key_compare(&at->key, &score->key) != 0 || at->points != score->points)) {
            today->entry[kept++] = *at;
        }
    }
    today->count = kept;
}

enum store_result today_load(struct scores *today, const char *folder, struct failure *failure)
{
    return update(today, folder, NULL, NULL, failure);
}

enum store_result today_offer(struct scores *today, const char *folder, const struct score *score,
                              struct failure *failure)
{
    const struct score *best = best_of(today, &score->key);
    bool is_better = best == NULL || score->points > best->points;
    return is_better ? update(today, folder, replace_best, score, failure) : STORE_DONE;
}

enum store_result today_forget(struct scores *today, const char *folder, const struct score *score,
                               struct failure *failure)
{
    return today->count > 0 ? update(today, folder, forget, score, failure) : STORE_DONE;
}

const struct score *today_best(const struct scores *today, const struct table_key *key)
{
    const struct score *best = best_of(today, key);
    struct table_key other = *key;
    for (int level = LEVEL_COUNT - 1; level >= 0 && best == NULL; level--) {
        other.level = (enum level)level;
        best = best_of(today, &other);
    }
    return best;
}
