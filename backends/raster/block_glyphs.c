#include "backends/raster/block_glyphs.h"

#include <assert.h>

#define FIRST_BLOCK_ELEMENT 0x2580
#define LAST_BLOCK_ELEMENT 0x259f
#define FIRST_SEXTANT 0x1fb00
#define LAST_LEGACY_SYMBOL 0x1fbff
#define FIRST_OCTANT 0x1cd00
#define LAST_SUPPLEMENTARY_SYMBOL 0x1cebf

static const int32_t halves[] = {' ', 0x2580, 0x2584, 0x2588};

static const int32_t quadrants[] = {' ',    0x2598, 0x259d, 0x2580, 0x2596, 0x258c, 0x259e, 0x259b,
                                    0x2597, 0x259a, 0x2590, 0x259c, 0x2584, 0x2599, 0x259f, 0x2588};

/* Unicode numbers sextants and octants in the order of their dots, but leaves out the patterns
 * that have a character elsewhere. These are those, in order. */
struct borrowed_glyph {
    unsigned dots;
    int32_t glyph;
};

static const struct borrowed_glyph borrowed_sextants[] = {
    {0x00, ' '}, {0x15, 0x258c}, {0x2a, 0x2590}, {0x3f, 0x2588}};

static const struct borrowed_glyph borrowed_octants[] = {
    {0x00, ' '},     {0x01, 0x1cea8}, {0x02, 0x1ceab}, {0x03, 0x1fb82}, {0x05, 0x2598},
    {0x0a, 0x259d},  {0x0f, 0x2580},  {0x14, 0x1fbe6}, {0x28, 0x1fbe7}, {0x3f, 0x1fb85},
    {0x40, 0x1cea3}, {0x50, 0x2596},  {0x55, 0x258c},  {0x5a, 0x259e},  {0x5f, 0x259b},
    {0x80, 0x1cea0}, {0xa0, 0x2597},  {0xa5, 0x259a},  {0xaa, 0x2590},  {0xaf, 0x259c},
    {0xc0, 0x2582},  {0xf0, 0x2584},  {0xf5, 0x2599},  {0xfa, 0x259f},  {0xfc, 0x2586},
    {0xff, 0x2588}};

struct size block_set_dots(enum block_set set)
{
    static const struct size dots[] = {[BLOCKS_HALVES] = {1, 2},
                                       [BLOCKS_QUADRANTS] = {2, 2},
                                       [BLOCKS_SEXTANTS] = {2, 3},
                                       [BLOCKS_OCTANTS] = {2, 4}};
    return dots[set];
}

/* The last that is borrowed is the full block, which ends the search. */
static int32_t numbered_from(int32_t first, const struct borrowed_glyph *borrowed, unsigned dots)
{
    int skipped = 0;
    while (borrowed[skipped].dots < dots) {
        skipped++;
    }
    return borrowed[skipped].dots == dots ? borrowed[skipped].glyph
                                          : first + (int32_t)dots - skipped;
}

int32_t block_glyph(enum block_set set, unsigned dots)
{
    assert(dots >> (block_set_dots(set).w * block_set_dots(set).h) == 0);
    switch (set) {
    case BLOCKS_HALVES:
        return halves[dots];
    case BLOCKS_QUADRANTS:
        return quadrants[dots];
    case BLOCKS_SEXTANTS:
        return numbered_from(FIRST_SEXTANT, borrowed_sextants, dots);
    default:
        return numbered_from(FIRST_OCTANT, borrowed_octants, dots);
    }
}

bool is_block_glyph(int32_t glyph)
{
    return (glyph >= FIRST_BLOCK_ELEMENT && glyph <= LAST_BLOCK_ELEMENT) ||
           (glyph >= FIRST_SEXTANT && glyph <= LAST_LEGACY_SYMBOL) ||
           (glyph >= FIRST_OCTANT && glyph <= LAST_SUPPLEMENTARY_SYMBOL);
}
