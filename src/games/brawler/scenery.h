/* What a street looks like: a sky, layers that scroll more slowly the farther off they are, and
 * a map of tiles. The streets themselves are in data/brawler/streets.c. Lengths are stage pixels
 * from the street's top left corner. */
#ifndef TTYCADE_BRAWLER_SCENERY_H
#define TTYCADE_BRAWLER_SCENERY_H

#include "games/brawler/street.h"

#define MAX_SKY_BANDS 6
#define MAX_LAYERS 6
#define LEGEND_SIZE 128

enum tile_kind {
    TILE_EMPTY,
    TILE_FILL, /* a material */
    TILE_WALL, /* a material with a corner at each end of a run */
    TILE_PROP, /* a sprite, standing at the tile's bottom left; the run on its left goes on behind
                */
};

struct tile {
    enum tile_kind kind;
    const struct sprite *art;
    const struct sprite *flicker; /* a prop's second frame, if it has one */
};

struct sky_band {
    int bottom;
    enum colour colour, paper;
};

/* As a layer's top or bottom: as far as the screen goes. */
#define SKY_HIGH (-8000)
#define PIT_DEEP 8000

struct layer {
    const struct sprite *material;
    int top, bottom;
    int percent; /* of the camera's speed */
    int drift;   /* pixels a second of its own */
};

struct scenery {
    struct sky_band sky[MAX_SKY_BANDS];
    int stars_above;
    const struct sprite *orb; /* the sun or moon, if there is one */
    struct point orb_at;      /* on the stage across, and on the street down */
    struct layer layers[MAX_LAYERS];
    struct tile legend[LEGEND_SIZE];
    char map[STREET_ROWS][STREET_COLUMNS + 1];
};

extern const struct scenery brawler_sceneries[STREETS];

#endif
