/* Loads any bytes as the score file, then adds a score. Whatever they are, the tables must be in
 * order and fit to print, the file must not be lost, and what is saved must read back the same. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/scores/scores.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define FILE_NAME "scores"
#define ASIDE_NAME "scores.damaged-1"

static char folder[] = "/dev/shm/fuzz_scores-XXXXXX"; /* in memory, where fsync is free */

static struct path {
    char text[sizeof folder + sizeof ASIDE_NAME];
} file_path, aside_path;

static void remove_folder(void)
{
    rmdir(folder);
}

static void make_folder(void)
{
    const char *made = mkdtemp(folder);
    assert(made != NULL);
    atexit(remove_folder);
    snprintf(file_path.text, sizeof file_path.text, "%s/" FILE_NAME, folder);
    snprintf(aside_path.text, sizeof aside_path.text, "%s/" ASIDE_NAME, folder);
}

static void write_file(const struct path *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path->text, "wb");
    assert(file != NULL);
    fwrite(data, 1, size, file);
    fclose(file);
}

static bool file_holds(const struct path *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path->text, "rb");
    uint8_t *found = malloc(size + 1);
    assert(file != NULL && found != NULL);
    bool same = fread(found, 1, size + 1, file) == size && memcmp(found, data, size) == 0;
    free(found);
    fclose(file);
    return same;
}

static void check_tables(const struct scores *scores)
{
    assert(scores->count >= 0 && scores->count <= MAX_SCORES);
    for (int first = 0; first < scores->count;) {
        const struct score *best = &scores->entry[first];
        struct score_table table = scores_table(scores, &best->key);
        assert(table.entry == best && table.count >= 1 && table.count <= TABLE_LENGTH);
        for (int i = 1; i < table.count; i++) {
            assert(best[i].points <= best[i - 1].points);
            assert(best[i].points < best[i - 1].points || best[i].ticks >= best[i - 1].ticks);
        }
        first += table.count;
    }
}

/* As --scores shows them. The caller frees it. */
static char *printed(const struct scores *scores)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    scores_print(scores, NULL, NULL, stream);
    fclose(stream);
    for (size_t i = 0; i < length; i++) {
        assert(text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~'));
    }
    return text;
}

static void check_reads_back(const struct scores *scores)
{
    static struct scores again;
    struct failure failure;
    enum store_result result = scores_load(&again, folder, &failure);
    assert(result == STORE_DONE);
    char *before = printed(scores);
    char *after = printed(&again);
    assert(strcmp(before, after) == 0);
    free(before);
    free(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct scores scores;
    struct failure failure;
    if (file_path.text[0] == '\0') {
        make_folder();
    }
    write_file(&file_path, data, size);
    enum store_result loaded = scores_load(&scores, folder, &failure);
    check_tables(&scores);
    assert(file_holds(loaded == STORE_SALVAGED ? &aside_path : &file_path, data, size));

    struct table_key key = {.game = "flappy", .variant = "endless", .options = NO_NAME};
    struct score score = score_of(key, "NEW", 50, 0);
    bool gets_in = scores_place_for(&scores, &score) > 0 && scores.count < MAX_SCORES;
    enum store_result added = scores_add(&scores, folder, &score, &failure);
    check_tables(&scores);
    assert(!gets_in || scores_place_of(&scores, &score) > 0);
    if (loaded == STORE_FAILED) {
        assert(added == STORE_FAILED && file_holds(&file_path, data, size));
    } else {
        assert(added == STORE_DONE);
        check_reads_back(&scores);
    }
    unlink(file_path.text);
    unlink(aside_path.text);
    return 0;
}
