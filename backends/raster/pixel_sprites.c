#include "backends/raster/pixel_draw.h"
#include "backends/raster/vector.h"

/* A picture made ready for drawing on one canvas in one style. */
struct stamp {
    const struct picture *picture;
    struct size size;   /* on the canvas */
    struct point start; /* its top left corner there */
    bool mirrored;
    bool verbatim; /* its bytes can go to the canvas as they are */
    uint8_t colour_of[PALETTE_SIZE];
};

static int scaled(int length, int dots, int visible, int zoom)
{
    int64_t divisor = (int64_t)visible * zoom;
    return floor_div((int64_t)length * dots * 100 + divisor / 2, divisor);
}

static void stamp_prepare(struct stamp *stamp, const struct pixel_canvas *canvas,
                          const struct sprite *sprite, struct point at, struct sprite_style style)
{
    struct size dots = canvas->projection.dots;
    struct rect visible = canvas->projection.visible;
    const struct picture *picture =
        nearest_picture(sprite->pixels, sprite->pixel_sizes, 100 * dots.h / visible.h);
    int anchor_x = style.mirrored ? picture->size.w - 1 - picture->anchor.x : picture->anchor.x;

    stamp->picture = picture;
    stamp->mirrored = style.mirrored;
    stamp->size.w = int_max(1, scaled(picture->size.w, dots.w, visible.w, picture->zoom));
    stamp->size.h = int_max(1, scaled(picture->size.h, dots.h, visible.h, picture->zoom));
    stamp->start =
        point_offset(pixel_at(canvas, at), -scaled(anchor_x, dots.w, visible.w, picture->zoom),
                     -scaled(picture->anchor.y, dots.h, visible.h, picture->zoom));
    stamp->verbatim = stamp->size.w == picture->size.w && !style.mirrored && !picture->tinted &&
                      style.silhouette == COLOUR_NONE;
    for (int letter = 0; !stamp->verbatim && letter < PALETTE_SIZE; letter++) {
        stamp->colour_of[letter] = (uint8_t)styled_colour((char)letter, &style);
    }
}

static void copy_unless_clear(uint8_t *to, const uint8_t *from, int count)
{
    int x = 0;
    for (; x + VECTOR_BYTES <= count; x += VECTOR_BYTES) {
        bytes16 front = vector_load(from + x);
        bytes16 clear = (bytes16)(front == (uint8_t)COLOUR_CLEAR);
        vector_store(to + x, (vector_load(to + x) & clear) | (front & ~clear));
    }
    for (; x < count; x++) {
        to[x] = from[x] == COLOUR_CLEAR ? to[x] : from[x];
    }
}

/* Draws `count` pixels of the stamp, starting from `from` within it. */
static void stamp_run(const struct stamp *stamp, struct point from, uint8_t *to, int count)
{
    const struct picture *picture = stamp->picture;
    int y = (2 * from.y + 1) * picture->size.h / (2 * stamp->size.h);
    const uint8_t *row = (const uint8_t *)picture->colours + y * picture->size.w;
    if (stamp->verbatim && picture->opaque) {
        memcpy(to, row + from.x, (size_t)count);
        return;
    }
    if (stamp->verbatim) {
        copy_unless_clear(to, row + from.x, count);
        return;
    }
    fix step = FIX_RATIO(picture->size.w, stamp->size.w);
    fix position = from.x * step + step / 2;
    if (stamp->mirrored) {
        position = FIX(picture->size.w) - position;
        step = -step;
    }
    for (int x = 0; x < count; x++, position += step) {
        uint8_t colour = stamp->colour_of[row[(uint32_t)position / FIX_ONE]];
        to[x] = colour == COLOUR_CLEAR ? to[x] : colour;
    }
}

void pixel_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct stamp stamp;
    stamp_prepare(&stamp, canvas, sprite, at, style);
    struct rect box = {stamp.start.x, stamp.start.y, stamp.size.w, stamp.size.h};
    struct rect area = rect_intersect(box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area) && area.w > 0; y++) {
        struct point from = {area.x - box.x, y - box.y};
        stamp_run(&stamp, from, pixel_row(canvas, y) + area.x, area.w);
    }
}

static void tile_row(const struct stamp *stamp, struct point from, uint8_t *to, int count)
{
    int done = 0;
    /* An opaque row repeats itself, so after one whole tile it can be doubled instead. */
    int stamped = stamp->picture->opaque ? int_min(count, stamp->size.w) : count;
    while (done < stamped) {
        int run = int_min(stamp->size.w - from.x, stamped - done);
        stamp_run(stamp, from, to + done, run);
        done += run;
        from.x = 0;
    }
    while (done < count) {
        int run = int_min(done, count - done);
        memcpy(to + done, to, (size_t)run);
        done += run;
    }
}

void pixel_tile(struct pixel_canvas *canvas, const struct outline *outline,
                const struct paint *paint)
{
    struct stamp stamp;
    struct sprite_style style = {.tint = paint->tint};
    stamp_prepare(&stamp, canvas, paint->material, paint->origin, style);
    struct rect area = rect_intersect(outline->box, canvas->clip);
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(outline, y);
        int left = int_max(span.left, area.x);
        int right = int_min(span.right, rect_right(area));
        if (left < right) {
            struct point from = {int_wrap(left - stamp.start.x, stamp.size.w),
                                 int_wrap(y - stamp.start.y, stamp.size.h)};
            tile_row(&stamp, from, pixel_row(canvas, y) + left, right - left);
        }
    }
}
