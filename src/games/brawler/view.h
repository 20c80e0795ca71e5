/* The picture, back to front: scenery, fighters and items, effects, then scores and banners. */
#ifndef TTYCADE_BRAWLER_VIEW_H
#define TTYCADE_BRAWLER_VIEW_H

#include "games/brawler/state.h"

/* Four world units are three stage pixels. */
#define PIXELS(units) ((units)*3 / 4)
#define TILE_PIXELS PIXELS(TILE)
#define STREET_HEIGHT (STREET_ROWS * TILE_PIXELS)

/* One frame in the making. */
struct sketch {
    const struct brawl *brawl;
    const struct game_view *view;
    struct surface *surface;
    struct rect visible;
    struct point origin; /* where the top left corner of the street is on the stage */
};

static inline int pixels_of(fix units)
{
    return fix_floor(PIXELS(units));
}

static inline struct point sketch_point(const struct sketch *sketch, struct vec at, fix height)
{
    return point_offset(sketch->origin, pixels_of(at.x), pixels_of(at.y) - pixels_of(height));
}

/* The height of something that is one row in ASCII, however large the window. */
static inline int sketch_thin(const struct sketch *sketch, int height)
{
    const struct viewport *view = &sketch->surface->view;
    return viewport_is_fine(view) ? height : int_min(height, viewport_lines(view, 1));
}

/* On and off by turns, or steadily on for those who want no flashing. */
static inline bool sketch_blink(const struct sketch *sketch, int period)
{
    return sketch->view->calm || sketch->brawl->tick % period < period * 2 / 3;
}

void brawl_draw(const struct brawl *brawl, const struct game_view *view, struct surface *surface);

void sketch_scenery(const struct sketch *sketch);
void sketch_cast(const struct sketch *sketch);
void sketch_effects(const struct sketch *sketch);
void sketch_hud(const struct sketch *sketch);
void sketch_banners(const struct sketch *sketch);

#endif
