/* A sprite is one thing drawn twice, as pixels and as 7-bit ASCII, each in one or more sizes.
 * The tables are made from the .art files under data/ by build-aux/art.awk. They must be constant:
 * a canvas may draw a sprite later than it is asked to, and knows it again by its address. */
#ifndef TTYCADE_CORE_SPRITE_H
#define TTYCADE_CORE_SPRITE_H

#include <stdbool.h>

#include "core/geometry.h"
#include "core/palette.h"

struct picture {
    struct size size;
    struct point anchor; /* the pixel or cell that lands on the position it is drawn at */
    int zoom;            /* the magnification it was drawn for, in percent */
    bool opaque;         /* no COLOUR_CLEAR in it */
    bool tinted;         /* some COLOUR_TINT_n in it */
    const char *colours; /* palette letters, row after row: the pixels, or each glyph's ink */
    const char *glyphs;  /* cells only */
    const char *papers;  /* cells only, and optional: the colour behind each glyph */
};

/* Words in a sprite's pixels. A canvas too coarse to show them letters the box afresh. */
struct sign {
    struct rect box; /* from the picture's top left corner */
    enum colour ink, paper;
    const char *words;
};

struct sprite {
    const struct picture *pixels;
    int pixel_sizes;
    const struct picture *cells;
    int cell_sizes;
    const struct sign *signs;
    int sign_count;
};

#endif
