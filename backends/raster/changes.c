#include "backends/raster/changes.h"

#include <stdlib.h>

#include "backends/raster/vector.h"

static int blocks_over(int dots)
{
    return (dots + CHANGE_BLOCK - 1) / CHANGE_BLOCK;
}

bool changes_init(struct changes *changes, struct size screen)
{
    int longer = int_max(screen.w, screen.h);
    size_t squares = (size_t)blocks_over(screen.w) * (size_t)blocks_over(screen.h);
    size_t most_edges = (size_t)blocks_over(longer) + 2;
    *changes = (struct changes){
        .seen = calloc((size_t)screen.w, (size_t)screen.h),
        .in_bands = calloc(squares, CHANGE_BLOCK),
        .in_any = calloc((size_t)longer, 1),
        .edges = calloc(most_edges, sizeof(int)),
        .spans = calloc(most_edges / 2, sizeof(struct span)),
    };
    return changes->seen && changes->in_bands && changes->in_any && changes->edges &&
           changes->spans;
}

void changes_free(struct changes *changes)
{
    free(changes->seen);
    free(changes->in_bands);
    free(changes->in_any);
    free(changes->edges);
    free(changes->spans);
}

void changes_reset(struct changes *changes, struct size dots)
{
    const int no_colour = PALETTE_SIZE;
    changes->dots = dots;
    memset(changes->seen, no_colour, (size_t)dots.w * (size_t)dots.h);
}

static bool blocks_match(const uint8_t *a, const uint8_t *b)
{
    uint64_t words[2];
    _Static_assert(sizeof words[0] == CHANGE_BLOCK, "a block is compared as one word");
    memcpy(&words[0], a, CHANGE_BLOCK);
    memcpy(&words[1], b, CHANGE_BLOCK);
    return words[0] == words[1];
}

/* Lists each x at which a difference begins or ends, and returns how many there are. It has no
 * branch that depends on the pixels, as a processor could not foresee one. */
static int find_edges(const uint8_t *row, const uint8_t *seen, int length, int *edges)
{
    int whole = length - length % CHANGE_BLOCK;
    ptrdiff_t count = 0;
    bool matched = true;
#pragma GCC unroll 4
    for (ptrdiff_t x = 0; x < whole; x += CHANGE_BLOCK) {
        bool matches = blocks_match(row + x, seen + x);
        edges[count] = (int)x;
        count += matches != matched;
        matched = matches;
    }
    size_t rest = (size_t)(length - whole);
    bool rest_matches = rest == 0 || memcmp(row + whole, seen + whole, rest) == 0;
    edges[count] = whole;
    count += rest_matches != matched;
    edges[count] = length;
    return (int)count + !rest_matches;
}

int changes_in_row(struct changes *changes, const uint8_t *pixels, int y)
{
    int length = changes->dots.w;
    const uint8_t *row = pixels + y * length;
    uint8_t *seen = changes->seen + y * length;
    if (memcmp(row, seen, (size_t)length) == 0) {
        return 0;
    }
    int count = find_edges(row, seen, length, changes->edges) / 2;
    for (int i = 0; i < count; i++) {
        changes->spans[i] = (struct span){changes->edges[2 * i], changes->edges[2 * i + 1]};
    }
    memcpy(seen, row, (size_t)length);
    return count;
}

static void mark_differences(uint8_t *band, uint8_t *any, const uint8_t *row, const uint8_t *seen,
                             int length)
{
    int x = 0;
    for (; x + VECTOR_BYTES <= length; x += VECTOR_BYTES) {
        words16 difference = vector_load(row + x) ^ vector_load(seen + x);
        vector_store(band + x, vector_load(band + x) | difference);
        vector_store(any + x, vector_load(any + x) | difference);
    }
    for (; x < length; x++) {
        band[x] |= row[x] ^ seen[x];
        any[x] |= row[x] ^ seen[x];
    }
}

void changes_compare_columns(struct changes *changes, const uint8_t *pixels)
{
    struct size dots = changes->dots;
    memset(changes->in_bands, 0, (size_t)blocks_over(dots.h) * (size_t)dots.w);
    memset(changes->in_any, 0, (size_t)dots.w);
    for (int y = 0; y < dots.h; y++) {
        const uint8_t *row = pixels + y * dots.w;
        uint8_t *seen = changes->seen + y * dots.w;
        if (memcmp(row, seen, (size_t)dots.w) != 0) {
            uint8_t *band = changes->in_bands + y / CHANGE_BLOCK * dots.w;
            mark_differences(band, changes->in_any, row, seen, dots.w);
            memcpy(seen, row, (size_t)dots.w);
        }
    }
}

int changes_in_column(struct changes *changes, int x)
{
    struct size dots = changes->dots;
    if (changes->in_any[x] == 0) {
        return 0;
    }
    const uint8_t *column = changes->in_bands + x;
    int bands = blocks_over(dots.h);
    int count = 0;
    for (int band = 0; band < bands; band++) {
        int first = band;
        while (band < bands && column[band * dots.w] != 0) {
            band++;
        }
        if (band > first) {
            changes->spans[count++] =
                (struct span){first * CHANGE_BLOCK, int_min(band * CHANGE_BLOCK, dots.h)};
        }
    }
    return count;
}
