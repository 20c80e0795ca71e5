#include "kiosk/plays.h"

#include <string.h>

#include "system/store.h"

#define MOST_PLAYS 1000000

static int index_of(const struct play_tallies *tallies, const char *date, const char *game)
{
    int index = 0;
    while (index < tallies->count && (strcmp(tallies->tally[index].date.text, date) != 0 ||
                                      strcmp(tallies->tally[index].game, game) != 0)) {
        index++;
    }
    return index;
}

static void add(struct play_tallies *tallies, struct play_tally more)
{
    int index = index_of(tallies, more.date.text, more.game);
    if (index < tallies->count) {
        tallies->tally[index].count = int_min(tallies->tally[index].count + more.count, MOST_PLAYS);
        return;
    }
    if (tallies->count == MAX_TALLIES) {
        memmove(tallies->tally, tallies->tally + 1, (size_t)--tallies->count * sizeof more);
    }
    tallies->tally[tallies->count++] = more;
}

static void clear(void *contents)
{
    ((struct play_tallies *)contents)->count = 0;
}

static const char *read_line(void *contents, char *line)
{
    char *word[3];
    struct play_tally tally = {0};
    long long count = 0;
    if (split_words(line, " \t", word, COUNT_OF(word)) != COUNT_OF(word) ||
        !date_parse(word[0], &tally.date) || strlen(word[1]) >= sizeof tally.game ||
        !parse_whole(word[2], 0, MOST_PLAYS, &count)) {
        return "expected a date, a game and a count";
    }
    memcpy(tally.game, word[1], strlen(word[1]) + 1);
    tally.count = (int)count;
    add(contents, tally);
    return NULL;
}

static void write_all(const void *contents, FILE *file)
{
    const struct play_tallies *tallies = contents;
    fputs("# date game count\n", file);
    for (const struct play_tally *at = tallies->tally; at < tallies->tally + tallies->count; at++) {
        fprintf(file, "%s %s %d\n", at->date.text, at->game, at->count);
    }
}

static const struct store_format format = {
    .name = "plays",
    .version = 1,
    .limit = 64 * KIBIBYTE,
    .clear = clear,
    .read_line = read_line,
    .write = write_all,
};

static void report(struct plays *plays, enum store_result result, const struct failure *failure)
{
    if (result != STORE_DONE) {
        const char *brief = result == STORE_FAILED ? "Play counts cannot be saved"
                                                   : "Damaged play counts were set aside";
        notices_add(plays->notices, brief, failure);
    }
}

void plays_load(struct plays *plays, const char *folder, struct notices *notices)
{
    struct failure failure;
    plays->folder = folder;
    plays->notices = notices;
    report(plays, store_update(folder, &format, &plays->saved, NULL, NULL, &failure), &failure);
}

void plays_count(struct plays *plays, const char *game)
{
    struct play_tally tally = {.date = date_from_today(0), .count = 1};
    snprintf(tally.game, sizeof tally.game, "%s", game);
    add(&plays->unsaved, tally);
    plays->has_news = true;
}

static void add_all(void *contents, const void *how)
{
    const struct play_tallies *more = how;
    for (int i = 0; i < more->count; i++) {
        add(contents, more->tally[i]);
    }
}

void plays_save(struct plays *plays)
{
    if (!plays->has_news) {
        return;
    }
    struct failure failure;
    struct play_tallies merged;
    enum store_result result =
        store_update(plays->folder, &format, &merged, add_all, &plays->unsaved, &failure);
    report(plays, result, &failure);
    plays->has_news = false;
    if (result != STORE_FAILED) {
        plays->saved = merged;
        plays->unsaved.count = 0;
    }
}

static int count_in(const struct play_tallies *tallies, const char *date, const char *game)
{
    int index = index_of(tallies, date, game);
    return index < tallies->count ? tallies->tally[index].count : 0;
}

int plays_on(const struct plays *plays, const char *date, const char *game)
{
    return count_in(&plays->saved, date, game) + count_in(&plays->unsaved, date, game);
}
