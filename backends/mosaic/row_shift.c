#include "backends/mosaic/row_shift.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

/* On a slow link, scenery moves by several cells a frame. */
#define FARTHEST 6

/* Rough costs in bytes. */
#define SHIFT_COST 10
#define MOVE_COST 5
#define GLYPH_COST 2
#define COLOUR_COST 10
#define NOT_WORTH_A_SEARCH 40

/* Stops counting at `limit`. */
static int cost_with_shift(const struct cell *shown, const struct cell *wanted, int width,
                           int shift, int limit)
{
    int cost = shift == 0 ? 0 : SHIFT_COST;
    int cursor = -1;
    struct cell last = {.paper = wanted->paper};
    for (int x = 0; x < width && cost < limit; x++) {
        struct cell cell = wanted[x];
        if (x + shift < width && cells_look_alike(shown[x + shift], cell)) {
            continue;
        }
        cell.ink = cell.glyph == ' ' ? last.ink : cell.ink;
        cost += GLYPH_COST + (x == cursor ? 0 : MOVE_COST);
        cost += COLOUR_COST * ((cell.ink != last.ink) + (cell.paper != last.paper));
        cursor = x + 1;
        last = cell;
    }
    return cost;
}

int row_shift_choose(const struct cell *shown, const struct cell *wanted, int width, int guess)
{
    int best = guess;
    int least = cost_with_shift(shown, wanted, width, guess, INT_MAX);
    int farthest = int_min(FARTHEST, width - 1);
    for (int shift = 0; shift <= farthest && least > NOT_WORTH_A_SEARCH; shift++) {
        int cost = shift == guess ? least : cost_with_shift(shown, wanted, width, shift, least);
        if (cost < least) {
            best = shift;
            least = cost;
        }
    }
    return best;
}

void row_shift_apply(struct cell *row, int width, int shift)
{
    assert(shift > 0 && shift < width);
    size_t kept = (size_t)(width - shift);
    memmove(row, row + shift, kept * sizeof *row);
    memset(row + kept, 0, (size_t)shift * sizeof *row);
}
