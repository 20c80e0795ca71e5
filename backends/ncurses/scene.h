/* What the arcade draws on: the canvas and the colours that suit this window and this link. */
#ifndef TTYCADE_NCURSES_SCENE_H
#define TTYCADE_NCURSES_SCENE_H

#include "backends/ncurses/colours.h"
#include "backends/ncurses/link.h"
#include "backends/raster/block_canvas.h"
#include "core/backend.h"

/* From the most bytes a frame to the fewest. */
enum richness {
    RICHNESS_BLOCKS,
    RICHNESS_FULL_COLOUR,
    RICHNESS_BASIC_COLOUR,
    RICHNESS_BOLD,
    RICHNESS_BARE,
};

/* Zeroed, it is ready, apart from the first three. */
struct scene {
    enum look look;
    enum colour_depth deepest;
    bool unicode;

    struct size window;
    enum richness richness;
    enum richness affordable;            /* the most that the link carries in good time */
    int64_t too_slow_for[RICHNESS_BARE]; /* the bytes a second at which each was given up */
    struct cell_canvas ascii;
    struct block_canvas blocks;
};

/* False without the memory. */
bool scene_fit(struct scene *scene, struct size window);
void scene_free(struct scene *scene);
bool scene_is_cramped(const struct scene *scene);
enum colour_depth scene_depth(const struct scene *scene);
/* Trades looks for speed, or back. True if it must be fitted again. */
bool scene_suit_link(struct scene *scene, struct link *link);

struct surface *scene_begin(struct scene *scene, struct staging staging);
/* What was drawn, or, in a window too small for that, what size is needed. */
const struct cell *scene_finish(struct scene *scene);

#endif
