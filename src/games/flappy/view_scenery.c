#include "data/flappy/scenery.h"
#include "games/flappy/course.h"
#include "games/flappy/scene.h"

#define SKY_BANDS 4
#define LAYERS 4
#define LAYER_WIDTH 400
#define TURF_HEIGHT 20
#define CLOUD_SPACING 150
#define CLOUD_SLOWNESS 12
#define STAR_AREA 2000 /* square stage pixels of sky for each star */

struct daylight {
    enum colour sky[SKY_BANDS]; /* from the top down */
    enum colour sky_paper, soil;
    const struct sprite *lamp, *clouds[2], *layers[LAYERS], *turf, *subsoil;
};

static const struct daylight day = {
    .sky = {COLOUR_BLUE, COLOUR_AZURE, COLOUR_SKY, COLOUR_ICE},
    .sky_paper = COLOUR_NAVY,
    .soil = COLOUR_BROWN,
    .lamp = &art_flappy_sun,
    .clouds = {&art_flappy_cloud, &art_flappy_wisp},
    .layers = {&art_flappy_cloudbank, &art_flappy_peaks, &art_flappy_village, &art_flappy_hedge},
    .turf = &art_flappy_turf,
    .subsoil = &art_flappy_subsoil,
};

static const struct daylight night = {
    .sky = {COLOUR_NIGHT, COLOUR_MIDNIGHT, COLOUR_PLUM, COLOUR_PURPLE},
    .sky_paper = COLOUR_BLACK,
    .soil = COLOUR_UMBER,
    .lamp = &art_flappy_moon,
    .clouds = {&art_flappy_night_cloud, &art_flappy_night_wisp},
    .layers = {&art_flappy_night_cloudbank, &art_flappy_night_peaks, &art_flappy_night_village,
               &art_flappy_night_hedge},
    .turf = &art_flappy_night_turf,
    .subsoil = &art_flappy_night_subsoil,
};

/* How many times more slowly than the ground each layer goes by. */
static const int layer_slowness[LAYERS] = {24, 14, 6, 2};

static const struct daylight *daylight_of(const struct flappy_scene *scene)
{
    return scene->game->night ? &night : &day;
}

static int columns_gone_by(const struct flappy_scene *scene, int slowness)
{
    return flappy_columns(scene, flappy_travelled(scene->game) / slowness);
}

static struct rect rows_between(const struct flappy_scene *scene, int top, int bottom)
{
    return (struct rect){scene->visible.x, top, scene->visible.w, bottom - top};
}

/* The stage y that is so many percent of the way up the sky. */
static int sky_y(const struct flappy_scene *scene, int percent)
{
    return flappy_stage_point(scene, (struct vec){0, FIX(flappy_tuning.sky * percent / 100)}).y;
}

static void draw_sky(const struct flappy_scene *scene, const struct daylight *light)
{
    static const int band_bottom[SKY_BANDS] = {90, 64, 40, 0};
    struct paint blank = {.glyph = ' ', .paper = light->sky_paper};
    surface_fill_rect(scene->surface, scene->visible, blank);

    int top = scene->visible.y;
    for (int band = 0; band < SKY_BANDS; band++) {
        int bottom = sky_y(scene, band_bottom[band]);
        struct paint paint = {.colour = light->sky[band]};
        surface_fill_rect(scene->surface, rows_between(scene, top, bottom), paint);
        if (band > 0) {
            surface_fill_rect(scene->surface, rows_between(scene, top - 8, top - 7), paint);
            paint.blend = BLEND_DITHER;
            surface_fill_rect(scene->surface, rows_between(scene, top - 4, top), paint);
        }
        top = bottom;
    }
}

static void draw_stars(const struct flappy_scene *scene)
{
    const int twinkle_ticks = 16;
    int horizon = sky_y(scene, 40);
    int depth = int_max(horizon - scene->visible.y, horizon - sky_y(scene, 100));
    for (int star = 0; star < scene->visible.w * depth / STAR_AREA; star++) {
        struct point at = {scene->visible.x + rng_hash(star, 1) % scene->visible.w,
                           horizon - rng_hash(star, 2) % depth};
        int beat = scene->view->calm ? 0 : (scene->game->tick + star) / twinkle_ticks;
        if (star % 3 == 0 && rng_hash(star, beat) % 3 == 0) {
            surface_sprite(scene->surface, &art_flappy_star, at, (struct sprite_style){0});
        } else {
            /* A cell is far larger than a pixel, so only the bright ones get one. */
            struct paint speck = {.colour = COLOUR_STEEL};
            if (star % 3 == 0) {
                speck = (struct paint){.colour = COLOUR_MIST, .glyph = '.'};
            }
            surface_fill_rect(scene->surface, (struct rect){at.x, at.y, 1, 1}, speck);
        }
    }
}

static void draw_clouds(const struct flappy_scene *scene, const struct daylight *light)
{
    int gone = columns_gone_by(scene, CLOUD_SLOWNESS);
    int spacing = flappy_dots(CLOUD_SPACING, scene->dot.x);
    int first = gone / spacing - 1;
    for (int cloud = first; cloud <= first + scene->visible.w / CLOUD_SPACING + 2; cloud++) {
        int column = cloud * spacing + rng_hash(cloud, 3) % (spacing / 2 + 1) - gone;
        struct point at = {flappy_dot_centre(scene, (struct point){column, 0}).x,
                           sky_y(scene, 54 + rng_hash(cloud, 4) % 32)};
        surface_sprite(scene->surface, light->clouds[int_wrap(cloud, 2)], at,
                       (struct sprite_style){0});
    }
}

static void draw_layer(const struct flappy_scene *scene, const struct sprite *layer, int slowness)
{
    int period = flappy_dots(LAYER_WIDTH, scene->dot.x);
    struct point foot = {-(columns_gone_by(scene, slowness) % period), scene->floor - 1};
    for (; flappy_dot_centre(scene, foot).x < rect_right(scene->visible); foot.x += period) {
        surface_sprite(scene->surface, layer, flappy_dot_centre(scene, foot),
                       (struct sprite_style){0});
    }
}

void flappy_draw_backdrop(const struct flappy_scene *scene)
{
    const struct daylight *light = daylight_of(scene);
    draw_sky(scene, light);
    if (scene->game->night) {
        draw_stars(scene);
    }
    struct point lamp = {scene->visible.x + scene->visible.w * 8 / 9, sky_y(scene, 78)};
    surface_sprite(scene->surface, light->lamp, lamp, (struct sprite_style){0});
    draw_clouds(scene, light);
    for (int layer = 0; layer < LAYERS; layer++) {
        draw_layer(scene, light->layers[layer], layer_slowness[layer]);
    }
}

void flappy_draw_ground(const struct flappy_scene *scene)
{
    const struct daylight *light = daylight_of(scene);
    int floor = flappy_floor_y(scene);
    struct paint soil = {.colour = light->soil, .glyph = ' ', .paper = COLOUR_UMBER};
    surface_fill_rect(scene->surface, rows_between(scene, floor, rect_bottom(scene->visible)),
                      soil);

    struct point corner = {scene->left - columns_gone_by(scene, 1), scene->floor};
    struct paint turf = {.material = light->turf, .origin = flappy_dot_centre(scene, corner)};
    surface_fill_rect(scene->surface, rows_between(scene, floor, floor + TURF_HEIGHT), turf);

    /* The last two lines stay plain, for the text that is written on them. */
    int plain = rect_bottom(scene->visible) - viewport_lines(&scene->surface->view, 2);
    struct paint stones = {.material = light->subsoil,
                           .origin = point_offset(turf.origin, 0, TURF_HEIGHT)};
    surface_fill_rect(scene->surface, rows_between(scene, floor + TURF_HEIGHT, plain), stones);
}
