#include "backends/raster/pixel_draw.h"
#include "backends/raster/vector.h"

/* A picture made ready for drawing on one canvas in one style. */
struct stamp {
    const struct picture *picture;
    struct size size;   /* on the canvas */
    struct point start; /* its top left corner there */
    fix step;           /* through the picture, for each pixel across the canvas */
    bool mirrored;
    bool verbatim; /* its bytes can go to the canvas as they are */
    uint8_t colour_of[PALETTE_SIZE];
};

static int scaled(int length, int dots, int visible, int zoom)
{
    if (dots * 100 == visible * zoom) {
        return length; /* the usual case, which spares a slow division */
    }
    int64_t divisor = (int64_t)visible * zoom;
    return floor_div((int64_t)length * dots * 100 + divisor / 2, divisor);
}

const struct picture *pixel_picture_of(const struct pixel_canvas *canvas,
                                       const struct sprite *sprite)
{
    int zoom = 100 * canvas->projection.dots.h / canvas->projection.visible.h;
    return nearest_picture(sprite->pixels, sprite->pixel_sizes, zoom);
}

struct rect pixel_sprite_box(const struct pixel_canvas *canvas, const struct sprite *sprite,
                             struct point at, bool mirrored)
{
    struct size dots = canvas->projection.dots;
    struct rect visible = canvas->projection.visible;
    const struct picture *picture = pixel_picture_of(canvas, sprite);
    int anchor_x = mirrored ? picture->size.w - 1 - picture->anchor.x : picture->anchor.x;
    struct point anchor = pixel_at(canvas, at);
    return (struct rect){anchor.x - scaled(anchor_x, dots.w, visible.w, picture->zoom),
                         anchor.y - scaled(picture->anchor.y, dots.h, visible.h, picture->zoom),
                         int_max(1, scaled(picture->size.w, dots.w, visible.w, picture->zoom)),
                         int_max(1, scaled(picture->size.h, dots.h, visible.h, picture->zoom))};
}

static void style_colours(uint8_t *colour_of, struct sprite_style style)
{
    if (style.silhouette != COLOUR_NONE) {
        memset(colour_of, (int)style.silhouette, PALETTE_SIZE);
        colour_of[COLOUR_CLEAR] = COLOUR_CLEAR;
        return;
    }
    for (uint8_t letter = 0; letter < PALETTE_SIZE; letter++) {
        colour_of[letter] = letter;
    }
    for (int letter = COLOUR_TINT_1; letter <= COLOUR_TINT_4; letter++) {
        colour_of[letter] = (uint8_t)styled_colour((char)letter, &style);
    }
}

static void stamp_prepare(struct stamp *stamp, const struct pixel_canvas *canvas,
                          const struct sprite *sprite, struct point at, struct sprite_style style)
{
    const struct picture *picture = pixel_picture_of(canvas, sprite);
    struct rect box = pixel_sprite_box(canvas, sprite, at, style.mirrored);
    stamp->picture = picture;
    stamp->mirrored = style.mirrored;
    stamp->size = (struct size){box.w, box.h};
    stamp->start = (struct point){box.x, box.y};
    stamp->verbatim = stamp->size.w == picture->size.w && !style.mirrored && !picture->tinted &&
                      style.silhouette == COLOUR_NONE;
    if (!stamp->verbatim) {
        stamp->step = box.w == picture->size.w ? FIX_ONE : FIX_RATIO(picture->size.w, box.w);
        style_colours(stamp->colour_of, style);
    }
}

static inline void copy_vector_unless_clear(uint8_t *to, const uint8_t *from)
{
    words16 front = vector_load(from);
    words16 clear = vector_find(front, COLOUR_CLEAR);
    vector_store(to, (vector_load(to) & clear) | (front & ~clear));
}

static void copy_unless_clear(uint8_t *to, const uint8_t *from, int count)
{
    if (count < VECTOR_BYTES) {
        for (int x = 0; x < count; x++) {
            uint8_t behind = to[x];
            to[x] = from[x] == COLOUR_CLEAR ? behind : from[x];
        }
        return;
    }
    /* The last vector may overlap the one before. */
    ptrdiff_t last = count - VECTOR_BYTES;
    for (ptrdiff_t x = 0; x < last; x += VECTOR_BYTES) {
        copy_vector_unless_clear(to + x, from + x);
    }
    copy_vector_unless_clear(to + last, from + last);
}

/* Draws `count` pixels of the stamp, starting from `from` within it. */
static void stamp_run(const struct stamp *stamp, struct point from, uint8_t *to, int count)
{
    const struct picture *picture = stamp->picture;
    bool is_stretched = picture->size.h != stamp->size.h;
    int y = is_stretched ? (2 * from.y + 1) * picture->size.h / (2 * stamp->size.h) : from.y;
    const uint8_t *row = (const uint8_t *)picture->colours + y * picture->size.w;
    if (stamp->verbatim && picture->opaque) {
        memcpy(to, row + from.x, (size_t)count);
        return;
    }
    if (stamp->verbatim) {
        copy_unless_clear(to, row + from.x, count);
        return;
    }
    fix step = stamp->step;
    fix position = from.x * step + step / 2;
    if (stamp->mirrored) {
        position = FIX(picture->size.w) - position;
        step = -step;
    }
    for (int x = 0; x < count; x++, position += step) {
        uint8_t colour = stamp->colour_of[row[(uint32_t)position / FIX_ONE]];
        uint8_t behind = to[x];
        to[x] = colour == COLOUR_CLEAR ? behind : colour;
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
    struct point from = {0, int_wrap(area.y - stamp.start.y, stamp.size.h)};
    struct span above = {-1, -1};
    int rows_alike = 0; /* just above, with the same span as this one */
    for (int y = area.y; y < rect_bottom(area); y++) {
        struct span span = outline_span(outline, y);
        span = (struct span){int_max(span.left, area.x), int_min(span.right, rect_right(area))};
        rows_alike = span.left == above.left && span.right == above.right ? rows_alike + 1 : 0;
        if (rows_alike == 0) {
            from.x = int_wrap(span.left - stamp.start.x, stamp.size.w);
        }
        int count = int_max(span.right - span.left, 0);
        uint8_t *to = pixel_row(canvas, y) + int_min(span.left, rect_right(area));
        if (stamp.picture->opaque && rows_alike >= stamp.size.h) {
            memcpy(to, to - stamp.size.h * canvas->projection.dots.w, (size_t)count);
        } else {
            tile_row(&stamp, from, to, count);
        }
        above = span;
        from.y = from.y + 1 < stamp.size.h ? from.y + 1 : 0;
    }
}
