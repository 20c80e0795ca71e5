/* The picture, back to front: scenery, fighters and items, effects, then scores and banners. */
#ifndef TTYCADE_BRAWLER_VIEW_H
#define TTYCADE_BRAWLER_VIEW_H

#include "games/brawler/state.h"

/* Four world units are three stage pixels. */
#define PIXELS(units) ((units)*3 / 4)
#define TILE_PIXELS PIXELS(TILE)
#define STREET_HEIGHT (STREET_ROWS * TILE_PIXELS)
#define BOSS_HUD_LINES 3

/* One frame in the making. */
struct brawler_scene {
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

static inline struct point scene_point(const struct brawler_scene *scene, struct vec at, fix height)
{
    return point_offset(scene->origin, pixels_of(at.x), pixels_of(at.y) - pixels_of(height));
}

/* The height of something that is one row in ASCII, however large the window. */
static inline int scene_thin(const struct brawler_scene *scene, int height)
{
    const struct viewport *view = &scene->surface->view;
    return viewport_is_fine(view) ? height : int_min(height, viewport_lines(view, 1));
}

/* The first stage row under that many lines of scores and notices. A preview has none. */
static inline int scene_under_lines(const struct brawler_scene *scene, int lines)
{
    return scene->visible.y +
           (scene->view->preview ? 0 : viewport_lines(&scene->surface->view, lines));
}

/* Clears the letters in a box, and leaves pixels alone. */
static inline void scene_blank(const struct brawler_scene *scene, struct rect box)
{
    surface_fill(scene->surface, (struct shape){box, 0, ROUND_RIGID, ROUND_RIGID},
                 (struct paint){.glyph = ' '});
}

/* On and off by turns, or steadily on for those who want no flashing. */
static inline bool scene_blink(const struct brawler_scene *scene, int period)
{
    return scene->view->calm || scene->brawl->tick % period < period * 2 / 3;
}

void brawler_draw(const struct brawl *brawl, const struct game_view *view, struct surface *surface);
int brawler_list_choices(const struct brawl *brawl, const struct game_view *view,
                         const struct viewport *viewport,
                         struct game_choice choices[MAX_GAME_CHOICES]);
/* Across the view and down the floor. */
struct vec brawler_locate(const struct viewport *view, struct vec stage);

void brawler_draw_scenery(const struct brawler_scene *scene);
void brawler_draw_actors(const struct brawler_scene *scene);
/* Flat on the floor; then what stands in one lane; then the marks over robots' heads. */
void brawler_draw_floor_dangers(const struct brawler_scene *scene);
void brawler_draw_hazard(const struct brawler_scene *scene, int lane);
void brawler_draw_tells(const struct brawler_scene *scene);
void brawler_draw_effects(const struct brawler_scene *scene);
void brawler_draw_hud(const struct brawler_scene *scene);
void brawler_draw_banners(const struct brawler_scene *scene);
void brawler_draw_prizes(const struct brawler_scene *scene);
/* On the stage, with the street's corner at `origin`. */
struct rect brawler_prize_card(const struct brawl *brawl, int prize, struct point origin,
                               const struct viewport *view);
const struct sprite *brawler_prize_icon(enum upgrade upgrade);

#endif
