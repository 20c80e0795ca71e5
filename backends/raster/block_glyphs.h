/* The sets of Unicode characters that divide a cell into dots. */
#ifndef TTYCADE_RASTER_BLOCK_GLYPHS_H
#define TTYCADE_RASTER_BLOCK_GLYPHS_H

#include <stdint.h>

#include "core/geometry.h"

#define MOST_CELL_DOTS 8

/* From the coarsest to the finest. */
enum block_set {
    BLOCKS_HALVES,
    BLOCKS_QUADRANTS,
    BLOCKS_SEXTANTS,
    BLOCKS_OCTANTS,
};

struct size block_set_dots(enum block_set set);
/* The character whose ink is these dots: bit 0 is the top left one, and they go along the rows. */
int32_t block_glyph(enum block_set set, unsigned dots);
/* Whether a character is in the part of Unicode that the sets come from. */
bool is_block_glyph(int32_t glyph);

#endif
