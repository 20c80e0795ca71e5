#include "arcade/progress/progress.h"

#include <ctype.h>
#include <string.h>

#include "system/store.h"

static const struct held_award *find(const struct held_awards *held, const char *game,
                                     const char *name)
{
    for (const struct held_award *at = held->award; at < held->award + held->count; at++) {
        if (strcmp(at->game, game) == 0 && strcmp(at->name, name) == 0) {
            return at;
        }
    }
    return NULL;
}

/* False if it is new and there is no room for it. */
static bool hold(struct held_awards *held, const struct held_award *award)
{
    if (find(held, award->game, award->name) != NULL) {
        return true;
    }
    if (held->count == MAX_HELD_AWARDS) {
        return false;
    }
    held->award[held->count++] = *award;
    return true;
}

static bool copy_name(char to[AWARD_NAME_CAPACITY], const char *name)
{
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] == '\0' &&
           snprintf(to, AWARD_NAME_CAPACITY, "%s", name) < AWARD_NAME_CAPACITY;
}

static void clear(void *contents)
{
    ((struct held_awards *)contents)->count = 0;
}

static const char *read_line(void *contents, char *line)
{
    char *word[3];
    struct held_award award = {0};
    line[strcspn(line, "#")] = '\0';
    for (char *letter = line; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    if (split_words(line, " \t", word, COUNT_OF(word)) != COUNT_OF(word)) {
        return "expected a game, an award and a date, with spaces between";
    }
    if (!copy_name(award.game, word[0]) || !copy_name(award.name, word[1])) {
        return "a name is not up to 31 letters, digits and underscores";
    }
    if (!date_parse(word[2], &award.date)) {
        return "the date is not a day written like 2026-12-31";
    }
    return hold(contents, &award) ? NULL : "there are too many awards";
}

static void write_all(const void *contents, FILE *file)
{
    const struct held_awards *held = contents;
    fputs("# game award date\n", file);
    for (const struct held_award *at = held->award; at < held->award + held->count; at++) {
        fprintf(file, "%s %s %s\n", at->game, at->name, at->date.text);
    }
}

static const struct store_format format = {
    .name = "progress",
    .version = 1,
    .limit = 64 * KIBIBYTE,
    .clear = clear,
    .read_line = read_line,
    .write = write_all,
};

static void merge(void *contents, const void *how)
{
    const struct held_awards *in_memory = how;
    for (int i = 0; i < in_memory->count; i++) {
        hold(contents, &in_memory->award[i]);
    }
}

/* Reads the file, and writes it back if there is a `change`. */
static void update(struct progress *progress, void (*change)(void *, const void *))
{
    if (progress->for_visitors) {
        return;
    }
    struct failure failure;
    struct held_awards on_disk;
    enum store_result result =
        store_update(progress->folder, &format, &on_disk, change, &progress->held, &failure);
    if (result != STORE_FAILED) {
        progress->held = on_disk;
    }
    if (result != STORE_DONE) {
        const char *brief =
            result == STORE_FAILED ? "Trophies cannot be saved" : "Damaged trophies were set aside";
        notices_add(progress->notices, brief, &failure);
    }
}

void progress_load(struct progress *progress)
{
    update(progress, NULL);
}

void progress_forget_visitor(struct progress *progress)
{
    clear(&progress->held);
}

award_set progress_earn(struct progress *progress, const struct game *game, award_set awards)
{
    award_set earned = awards & ~progress_of(progress, game);
    for (int i = 0; i < game_award_count(game); i++) {
        if (award_set_has(earned, i)) {
            struct held_award award = {.date = date_from_today(0)};
            copy_name(award.game, game->name);
            copy_name(award.name, game->awards[i].name);
            hold(&progress->held, &award);
        }
    }
    if (earned != 0) {
        update(progress, merge);
    }
    return earned;
}

const struct held_award *progress_find(const struct progress *progress, const struct game *game,
                                       int award)
{
    return find(&progress->held, game->name, game->awards[award].name);
}

award_set progress_of(const struct progress *progress, const struct game *game)
{
    award_set held = 0;
    for (int i = 0; i < game_award_count(game); i++) {
        held |= (award_set)(progress_find(progress, game, i) != NULL) << i;
    }
    return held;
}

int progress_levels(const struct progress *progress, const struct game *game)
{
    bool has_earned_master = (game->master_needs & ~progress_of(progress, game)) == 0;
    return has_earned_master ? game_level_count(game) : LEVEL_COUNT;
}
