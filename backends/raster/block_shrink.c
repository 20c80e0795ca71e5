/* A sprite at half its size loses half its lines if pixels are just skipped. So each dot takes the
 * colour that best stands for the pixels it covers, and one at the edge keeps the outline. */
#include "backends/raster/block_shrink.h"

#include <stdlib.h>
#include <string.h>

#include "backends/raster/projection.h"

/* What a pixel counts for. Lines carry the drawing, and would mostly be outvoted. */
#define PLAIN_WEIGHT 1
#define LINE_WEIGHT 2
#define COURSE_WEIGHT 3
/* A dot that has less of the body than this goes to the outline. */
#define BODY_PERCENT 55

/* What one dot covers. */
struct patch {
    struct colour_tally body;
    int inside, outside; /* the weight of the body, and of the rest */
    uint8_t rim;         /* the outline's colour, or COLOUR_CLEAR */
};

/* A pixel, and those that touch it. Past the edge of the picture is COLOUR_NONE. */
struct neighbourhood {
    uint8_t here, left, right, above, below;
};

static uint8_t pixel_of(const struct shrunk *shrunk, int x, int y)
{
    const struct picture *picture = shrunk->picture;
    if (x < 0 || x >= picture->size.w || y < 0 || y >= picture->size.h) {
        return COLOUR_NONE;
    }
    x = shrunk->mirrored ? picture->size.w - 1 - x : x;
    struct sprite_style style = {.tint = &shrunk->tint};
    return (uint8_t)styled_colour(picture->colours[y * picture->size.w + x], &style);
}

static bool is_rim(struct neighbourhood near)
{
    return (near.here == COLOUR_BLACK || near.here == COLOUR_NIGHT) &&
           (near.left == COLOUR_CLEAR || near.right == COLOUR_CLEAR || near.above == COLOUR_CLEAR ||
            near.below == COLOUR_CLEAR);
}

/* One pixel thick, and running through. */
static bool is_line(struct neighbourhood near)
{
    int across = (near.left == near.here) + (near.right == near.here);
    int down = (near.above == near.here) + (near.below == near.here);
    return (across == 2 && down == 0) || (down == 2 && across == 0);
}

/* A level line in a wall. It must stay whole where others join it, or bricks become a maze. */
static bool is_course(const struct shrunk *shrunk, int x, int y)
{
    const int reach = 3;
    uint8_t colour = pixel_of(shrunk, x, y);
    int thin = 0;
    for (int column = x - reach; column <= x + reach; column++) {
        thin += pixel_of(shrunk, column, y) == colour &&
                pixel_of(shrunk, column, y - 1) != colour &&
                pixel_of(shrunk, column, y + 1) != colour;
    }
    return thin > reach;
}

static int weight_of(const struct shrunk *shrunk, struct neighbourhood near, int x, int y)
{
    if (shrunk->picture->opaque && is_course(shrunk, x, y)) {
        return COURSE_WEIGHT;
    }
    return is_line(near) ? LINE_WEIGHT : PLAIN_WEIGHT;
}

static bool is_dither(const struct shrunk *shrunk, struct neighbourhood near, int x, int y)
{
    bool is_alone = near.here != near.left && near.left == near.right && near.left == near.above &&
                    near.left == near.below;
    return is_alone && pixel_of(shrunk, x - 1, y - 1) == near.here &&
           pixel_of(shrunk, x + 1, y + 1) == near.here;
}

static void add_pixel(struct patch *patch, const struct block_colours *colours,
                      const struct shrunk *shrunk, int x, int y)
{
    struct neighbourhood near = {pixel_of(shrunk, x, y), pixel_of(shrunk, x - 1, y),
                                 pixel_of(shrunk, x + 1, y), pixel_of(shrunk, x, y - 1),
                                 pixel_of(shrunk, x, y + 1)};
    uint8_t colour = near.here;
    if (is_dither(shrunk, near, x, y)) {
        colour = block_mix(colours, near.here, near.left);
    }
    if (colour == COLOUR_CLEAR) {
        patch->outside += PLAIN_WEIGHT;
    } else if (is_rim(near)) {
        patch->outside += PLAIN_WEIGHT;
        patch->rim = colour;
    } else {
        int weight = weight_of(shrunk, near, x, y);
        patch->inside += weight;
        colour_tally_add(&patch->body, colour, weight);
    }
}

/* The pixels whose middles are in a dot, so that a line falls in just one; at least one. */
static struct span pixels_in(int dot, int dots, int pixels)
{
    if (dots >= pixels) {
        int under = (2 * dot + 1) * pixels / (2 * dots);
        return (struct span){under, under + 1};
    }
    return (struct span){(2 * dot * pixels + dots) / (2 * dots),
                         (2 * (dot + 1) * pixels + dots) / (2 * dots)};
}

static uint8_t shrink_dot(const struct block_colours *colours, const struct shrunk *shrunk,
                          struct point dot)
{
    struct span columns = pixels_in(dot.x, shrunk->size.w, shrunk->picture->size.w);
    struct span rows = pixels_in(dot.y, shrunk->size.h, shrunk->picture->size.h);
    struct patch patch = {.rim = COLOUR_CLEAR};
    for (int y = rows.left; y < rows.right; y++) {
        for (int x = columns.left; x < columns.right; x++) {
            add_pixel(&patch, colours, shrunk, x, y);
        }
    }
    bool is_body = 100 * patch.inside >= BODY_PERCENT * (patch.inside + patch.outside);
    return is_body ? block_best_colour(colours, &patch.body) : patch.rim;
}

static void shrink(const struct block_colours *colours, const struct shrunk *shrunk)
{
    uint8_t *dot = shrunk->dots;
    for (int y = 0; y < shrunk->size.h; y++) {
        for (int x = 0; x < shrunk->size.w; x++) {
            *dot++ = shrink_dot(colours, shrunk, (struct point){x, y});
        }
    }
}

static bool are_same(const struct shrunk *one, const struct shrunk *other)
{
    return one->picture == other->picture && one->mirrored == other->mirrored &&
           one->size.w == other->size.w && one->size.h == other->size.h &&
           memcmp(&one->tint, &other->tint, sizeof one->tint) == 0;
}

const struct shrunk *shrunk_get(struct shrunk_cache *cache, const struct picture *picture,
                                struct size size, struct sprite_style style)
{
    struct shrunk wanted = {.picture = picture,
                            .tint = picture->tinted && style.tint ? *style.tint : ramp_steel,
                            .mirrored = style.mirrored,
                            .size = size};
    for (int i = 0; i < cache->count; i++) {
        if (are_same(&cache->kept[i], &wanted)) {
            return &cache->kept[i];
        }
    }
    size_t dots = (size_t)size.w * (size_t)size.h;
    if (cache->count == MOST_SHRUNK || cache->used + dots > cache->room) {
        shrunk_forget_all(cache);
    }
    wanted.dots = malloc(dots);
    if (wanted.dots == NULL) {
        return NULL;
    }
    shrink(cache->colours, &wanted);
    cache->used += dots;
    cache->kept[cache->count] = wanted;
    return &cache->kept[cache->count++];
}

void shrunk_forget_all(struct shrunk_cache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        free(cache->kept[i].dots);
    }
    cache->count = 0;
    cache->used = 0;
}
