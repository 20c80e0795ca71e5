/* Which block characters a terminal draws. It cannot be asked, and a font may lack them or leave
 * gaps, so this goes by the terminals that are known to draw them without one. */
#ifndef TTYCADE_MOSAIC_REPERTOIRE_H
#define TTYCADE_MOSAIC_REPERTOIRE_H

#include "backends/raster/block_glyphs.h"
#include "backends/tty/traits.h"

/* Reads the environment too. Quadrants, unless something finer is sure. */
enum block_set repertoire_of(const struct traits *traits);

#endif
