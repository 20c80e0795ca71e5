#include "games/brawler/scenery.h"

#include "games/brawler/view.h"

/* Scenery is drawn this far past the edges, which a shake would otherwise uncover. */
#define BLEED 4
#define SKY_BLEND 3
#define STAR_FIELD ((struct size){50, 30})
#define WIDEST_PROP_COLUMNS 7
#define FLICKER_TICKS 24

static struct rect band(const struct brawler_scene *scene, int top, int bottom)
{
    struct rect all = rect_inset(scene->visible, -BLEED, -BLEED);
    return rect_intersect(all, (struct rect){all.x, scene->origin.y + top, all.w, bottom - top});
}

static void fill_band(const struct brawler_scene *scene, int top, int bottom, struct paint paint)
{
    struct rect box = band(scene, top, bottom);
    if (!rect_is_empty(box)) {
        surface_fill_rect(scene->surface, box, paint);
    }
}

/* Edges round to the nearest dot and points round down, so a point has to be half a dot in from
 * an edge to land beside it. */
static struct point half_dot(const struct brawler_scene *scene)
{
    struct vec grain = scene->surface->view.grain;
    return (struct point){fix_floor(grain.x / 2), fix_floor(grain.y / 2)};
}

/* The stage x of a place along the street. Where dots are coarse, the scroll and the place are
 * rounded apart, so that all the scenery moves at once. */
static int street_x(const struct brawler_scene *scene, int along)
{
    const struct viewport *view = &scene->surface->view;
    fix grain = view->grain.x;
    if (!viewport_is_blocky(view)) {
        return scene->origin.x + along;
    }
    int dots = fix_round(fix_div(FIX(scene->origin.x - scene->visible.x), grain)) +
               fix_round(fix_div(FIX(along), grain));
    return scene->visible.x + fix_round(dots * grain);
}

static void draw_sky(const struct brawler_scene *scene, const struct sky_band *sky)
{
    int top = SKY_HIGH;
    for (int i = 0; i < MAX_SKY_BANDS && sky[i].colour != COLOUR_NONE; i++) {
        struct paint paint = {.colour = sky[i].colour, .glyph = ' ', .paper = sky[i].paper};
        fill_band(scene, top, sky[i].bottom, paint);
        if (i > 0) {
            struct paint haze = {.colour = sky[i].colour, .blend = BLEND_DITHER};
            fill_band(scene, top - SKY_BLEND, top, haze);
        }
        top = sky[i].bottom;
    }
}

/* One star in each field of a grid, somewhere within it. */
static void draw_stars(const struct brawler_scene *scene, int lowest)
{
    struct rect sky = band(scene, SKY_HIGH, lowest);
    int base = scene->origin.y + lowest;
    for (int row = 1; base - (row - 1) * STAR_FIELD.h > sky.y && sky.h > 0; row++) {
        for (int column = floor_div(sky.x, STAR_FIELD.w); column * STAR_FIELD.w < rect_right(sky);
             column++) {
            int luck = rng_hash(column, row);
            bool bright = luck / 4096 % 5 == 0;
            struct rect star = {column * STAR_FIELD.w + luck % STAR_FIELD.w,
                                base - row * STAR_FIELD.h + luck / 64 % STAR_FIELD.h, 1, 1};
            surface_fill_rect(scene->surface, star,
                              (struct paint){.colour = bright ? COLOUR_MIST : COLOUR_STEEL,
                                             .glyph = bright ? '+' : '.'});
        }
    }
}

static void draw_layer(const struct brawler_scene *scene, const struct layer *layer)
{
    /* Drifting layers are all a divisor of this wide, so they can start again unseen. */
    const int lap = 480;
    int drifted = scene->brawl->tick % SECONDS(lap) * layer->drift / TICKS_PER_SECOND;
    int seam = layer->top == SKY_HIGH ? layer->bottom : layer->top;
    struct point origin = {scene->origin.x * layer->percent / 100 - drifted,
                           scene->origin.y + seam + half_dot(scene).y};
    fill_band(scene, layer->top, layer->bottom,
              (struct paint){.material = layer->material, .origin = origin});
}

/* The map repeats beyond its ends, which a wide window can see past. */
static const struct tile *tile_at(const struct scenery *scenery, int column, int row)
{
    return &scenery->legend[(unsigned char)scenery->map[row][int_wrap(column, STREET_COLUMNS)]];
}

static struct rect run_box(const struct brawler_scene *scene, int column, int row, int length)
{
    int left = street_x(scene, column * TILE_PIXELS);
    int right = street_x(scene, (column + length) * TILE_PIXELS);
    return (struct rect){left, scene->origin.y + row * TILE_PIXELS, right - left, TILE_PIXELS};
}

static void draw_run(const struct brawler_scene *scene, const struct tile *tile, struct rect box)
{
    if (tile->kind != TILE_FILL && tile->kind != TILE_WALL) {
        return;
    }
    struct point half = half_dot(scene);
    struct point origin = {street_x(scene, 0) + half.x, box.y + half.y};
    surface_fill_rect(scene->surface, box, (struct paint){.material = tile->art, .origin = origin});
    if (tile->kind == TILE_WALL && !viewport_is_blocky(&scene->surface->view)) {
        struct paint corner = {.blend = BLEND_LIGHTEN, .glyph = '|', .ink = COLOUR_SLATE};
        surface_fill_rect(scene->surface, (struct rect){box.x + half.x, box.y, 1, box.h}, corner);
        corner.blend = BLEND_DARKEN;
        surface_fill_rect(scene->surface,
                          (struct rect){rect_right(box) - half.x - 2, box.y, 2, box.h}, corner);
    }
}

static void draw_runs(const struct brawler_scene *scene, const struct scenery *scenery, int row,
                      int first, int end)
{
    while (tile_at(scenery, first, row)->kind == TILE_PROP) {
        first--;
    }
    for (int column = first + 1; column <= end; column++) {
        const struct tile *run = tile_at(scenery, first, row);
        const struct tile *tile = tile_at(scenery, column, row);
        if (column == end || (tile != run && tile->kind != TILE_PROP)) {
            draw_run(scene, run, run_box(scene, first, row, column - first));
            first = column;
        }
    }
}

static void draw_props(const struct brawler_scene *scene, const struct scenery *scenery, int row,
                       int first, int end)
{
    struct point half = half_dot(scene);
    bool flickers = !scene->view->calm && scene->brawl->tick / FLICKER_TICKS % 2 == 1;
    for (int column = first - WIDEST_PROP_COLUMNS; column < end; column++) {
        const struct tile *tile = tile_at(scenery, column, row);
        if (tile->kind == TILE_PROP) {
            struct rect box = run_box(scene, column, row, 1);
            surface_sprite(scene->surface,
                           flickers && tile->flicker != NULL ? tile->flicker : tile->art,
                           (struct point){box.x + half.x, rect_bottom(box) - int_max(1, half.y)},
                           (struct sprite_style){0});
        }
    }
}

void brawler_draw_scenery(const struct brawler_scene *scene)
{
    const struct scenery *scenery = &brawler_sceneries[scene->brawl->street];
    draw_sky(scene, scenery->sky);
    if (scenery->orb != NULL) {
        draw_stars(scene, scenery->stars_above);
        surface_sprite(scene->surface, scenery->orb,
                       point_offset(scenery->orb_at, 0, scene->origin.y), (struct sprite_style){0});
    }
    for (int i = 0; i < MAX_LAYERS && scenery->layers[i].material != NULL; i++) {
        draw_layer(scene, &scenery->layers[i]);
    }

    /* A column to spare on each side keeps the corners of a run that is cut off out of sight. */
    int first = floor_div(scene->visible.x - scene->origin.x, TILE_PIXELS) - 1;
    int end = floor_div(rect_right(scene->visible) - scene->origin.x, TILE_PIXELS) + 2;
    for (int row = 0; row < STREET_ROWS; row++) {
        draw_runs(scene, scenery, row, first, end);
    }
    for (int row = 0; row < STREET_ROWS; row++) {
        draw_props(scene, scenery, row, first, end);
    }
}
