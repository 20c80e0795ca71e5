#include "backends/raster/block_draw.h"
#include "backends/raster/pixel_draw.h"

/* From this many cells a sprite may be scenery that must meet its neighbour. */
#define WIDE_SPRITE 16

/* A picture at the canvas's size, and where its top left corner goes. */
struct placed_picture {
    const struct sprite *sprite;
    const struct shrunk *shrunk;
    struct point corner;
};

static int scaled(int length, int to, int from)
{
    return floor_div((int64_t)2 * length * to + from, (int64_t)2 * from);
}

static const struct picture *picture_of(const struct block_canvas *canvas,
                                        const struct sprite *sprite)
{
    const struct projection *projection = &canvas->dots.projection;
    int zoom = 100 * projection->dots.h / projection->visible.h;
    return nearest_picture(sprite->pixels, sprite->pixel_sizes, zoom);
}

static struct size size_in_dots(const struct block_canvas *canvas, const struct sprite *sprite,
                                int growth, bool whole_cells)
{
    int percent = 100 + growth;
    const struct picture *picture = picture_of(canvas, sprite);
    struct rect visible = canvas->dots.projection.visible;
    struct size dots = canvas->dots.projection.dots;
    int width = scaled(percent * picture->size.w, dots.w, visible.w * picture->zoom);
    int height = scaled(percent * picture->size.h, dots.h, visible.h * picture->zoom);
    int cells =
        scaled(percent * picture->size.w, dots.w / canvas->cell.w, visible.w * picture->zoom);
    if (whole_cells || cells >= WIDE_SPRITE) {
        width = int_max(1, cells) * canvas->cell.w;
    }
    return (struct size){int_max(1, width), int_max(1, height)};
}

/* Its `shrunk` is NULL without the memory. */
static struct placed_picture place(struct block_canvas *canvas, const struct sprite *sprite,
                                   struct point at, struct sprite_style style, struct size size)
{
    const struct projection *projection = &canvas->dots.projection;
    const struct picture *picture = picture_of(canvas, sprite);
    int anchor_x = style.mirrored ? picture->size.w - 1 - picture->anchor.x : picture->anchor.x;
    int column = project_point(&canvas->text.projection, at).x -
                 floor_div((int64_t)anchor_x * size.w, (int64_t)picture->size.w * canvas->cell.w);
    int row =
        project_point(projection, at).y -
        floor_div((int64_t)(2 * picture->anchor.y + 1) * size.h, (int64_t)2 * picture->size.h);
    return (struct placed_picture){
        sprite, shrunk_get(canvas->cache, picture, size, style), {column * canvas->cell.w, row}};
}

static void copy_dots(uint8_t *to, const uint8_t *from, int count, enum colour silhouette)
{
    for (int x = 0; x < count; x++) {
        uint8_t colour = silhouette != COLOUR_NONE ? (uint8_t)silhouette : from[x];
        to[x] = from[x] == COLOUR_CLEAR ? to[x] : colour;
    }
}

static void letter_signs(struct block_canvas *canvas, const struct placed_picture *placed)
{
    struct size dots = placed->shrunk->size;
    struct size pixels = placed->sprite->pixels->size;
    for (int i = 0; i < placed->sprite->sign_count; i++) {
        const struct sign *sign = &placed->sprite->signs[i];
        struct projection projection = {{0, 0, pixels.w, pixels.h}, dots};
        struct shape shape = {sign->box, 0, ROUND_COVER, ROUND_COVER};
        struct rect box = project_shape(&projection, shape).box;
        box.x = placed->shrunk->mirrored ? dots.w - rect_right(box) : box.x;
        if (dots.w < pixels.w || dots.h < pixels.h) {
            block_sign(canvas, sign, rect_offset(box, placed->corner.x, placed->corner.y));
        }
    }
}

void block_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    struct size size = size_in_dots(canvas, sprite, style.blocky_growth, false);
    struct placed_picture placed = place(canvas, sprite, at, style, size);
    if (placed.shrunk == NULL) {
        return;
    }
    struct rect box = {placed.corner.x, placed.corner.y, size.w, size.h};
    struct rect area = rect_intersect(box, canvas->dots.clip);
    for (int y = area.y; y < rect_bottom(area) && area.w > 0; y++) {
        const uint8_t *from = placed.shrunk->dots + (y - box.y) * size.w + (area.x - box.x);
        copy_dots(pixel_row(&canvas->dots, y) + area.x, from, area.w, style.silhouette);
    }
    if (style.silhouette == COLOUR_NONE) {
        letter_signs(canvas, &placed);
    }
}

static void tile_row(struct block_canvas *canvas, const struct placed_picture *placed, int y,
                     struct span span)
{
    struct size size = placed->shrunk->size;
    const uint8_t *from = placed->shrunk->dots + int_wrap(y - placed->corner.y, size.h) * size.w;
    uint8_t *to = pixel_row(&canvas->dots, y);
    int phase = int_wrap(span.left - placed->corner.x, size.w);
    for (int x = span.left; x < span.right; phase = 0) {
        int run = int_min(size.w - phase, span.right - x);
        copy_dots(to + x, from + phase, run, COLOUR_NONE);
        x += run;
    }
}

static void letter_tiles(struct block_canvas *canvas, struct placed_picture tile, struct rect area)
{
    struct size size = tile.shrunk->size;
    int left = area.x - int_wrap(area.x - tile.corner.x, size.w);
    tile.corner.y = area.y - int_wrap(area.y - tile.corner.y, size.h);
    struct rect clip = canvas->dots.clip;
    canvas->dots.clip = area;
    for (; tile.corner.y < rect_bottom(area); tile.corner.y += size.h) {
        for (tile.corner.x = left; tile.corner.x < rect_right(area); tile.corner.x += size.w) {
            letter_signs(canvas, &tile);
        }
    }
    canvas->dots.clip = clip;
}

/* Its sides are between cells, unless it has round corners. */
static struct outline tiled_outline(const struct block_canvas *canvas, struct shape shape)
{
    struct outline outline = project_shape(&canvas->dots.projection, shape);
    if (shape.radius == 0) {
        struct rect cells = project_shape(&canvas->text.projection, shape).box;
        outline.box.x = cells.x * canvas->cell.w;
        outline.box.w = cells.w * canvas->cell.w;
    }
    return outline;
}

void block_tile(struct block_canvas *canvas, struct shape shape, const struct paint *paint)
{
    struct outline outline = tiled_outline(canvas, shape);
    struct size size = size_in_dots(canvas, paint->material, 0, true);
    /* One tile that was meant to span a moving thing must still do so after rounding. */
    if (shape.across == ROUND_RIGID && int_abs(outline.box.w - size.w) <= 2 * canvas->cell.w) {
        size.w = outline.box.w;
    }
    struct sprite_style style = {.tint = paint->tint};
    struct placed_picture placed = place(canvas, paint->material, paint->origin, style, size);
    if (placed.shrunk == NULL) {
        return;
    }
    struct rect area = rect_intersect(outline.box, canvas->dots.clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(&outline, y);
        span = (struct span){int_max(span.left, area.x), int_min(span.right, rect_right(area))};
        tile_row(canvas, &placed, y, span);
    }
    if (paint->material->sign_count > 0) {
        letter_tiles(canvas, placed, area);
    }
}
