#include "backends/raster/pixel_list.h"

#include <stdlib.h>
#include <string.h>

#include "backends/raster/damage.h"
#include "backends/raster/pixel_draw.h"

#define MOST_TEXT_BYTES 4096
#define EMPTY_HASH 0x6a09e667f3bcc908

enum call_kind {
    CALL_FILL,
    CALL_OUTLINE,
    CALL_LINE,
    CALL_SPRITE,
    CALL_TEXT,
};

struct call {
    enum call_kind kind;
    struct point shake;
    struct ramp tint; /* a copy, as the caller's may be on its stack */
    union {
        struct {
            struct outline outline;
            struct paint paint;
            bool is_opaque;
        } shape;
        struct {
            struct point from, to;
            struct paint paint;
        } line;
        struct {
            const struct sprite *sprite;
            struct point at;
            struct sprite_style style;
        } sprite;
        struct {
            const char *text;
            struct point at;
            struct text_style style;
        } text;
    };
};

struct pixel_list {
    struct footprints frames[2];
    struct footprints *noted, *last; /* one of them each */
    struct call calls[MOST_CALLS];   /* that are `noted` */
    char texts[MOST_TEXT_BYTES];
    size_t text_bytes;
    bool flushed;                 /* in this frame */
    bool shows_last;              /* the canvas holds just what `last` drew... */
    struct projection projection; /* ...when it had this */
    int text_zoom;
};

struct pixel_list *pixel_list_create(void)
{
    struct pixel_list *list = calloc(1, sizeof *list);
    if (list != NULL) {
        list->noted = &list->frames[0];
        list->last = &list->frames[1];
    }
    return list;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

static uint64_t mix_pair(uint64_t hash, int a, int b)
{
    return mix(hash, (uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

static uint64_t mix_rect(uint64_t hash, struct rect box)
{
    return mix_pair(mix_pair(hash, box.x, box.y), box.w, box.h);
}

static uint64_t mix_point(uint64_t hash, struct point at)
{
    return mix_pair(hash, at.x, at.y);
}

/* Sprites are constant, so the address stands for the picture. */
static uint64_t mix_art(uint64_t hash, const struct sprite *sprite, const struct ramp *tint)
{
    for (int tone = 0; tint != NULL && tone < RAMP_TONES; tone += 2) {
        hash = mix_pair(hash, (int)tint->tone[tone], (int)tint->tone[tone + 1]);
    }
    return mix(hash, (uintptr_t)sprite);
}

static uint64_t mix_paint(uint64_t hash, const struct paint *paint)
{
    return mix_pair(hash, (int)paint->colour, (int)paint->blend);
}

static void run_call(struct pixel_canvas *canvas, const struct call *call)
{
    struct surface *surface = &canvas->surface;
    switch (call->kind) {
    case CALL_FILL:
        pixel_fill_placed(canvas, call->shape.outline, &call->shape.paint);
        break;
    case CALL_OUTLINE:
        pixel_outline_placed(canvas, call->shape.outline, &call->shape.paint);
        break;
    case CALL_LINE:
        pixel_line(surface, call->line.from, call->line.to, &call->line.paint);
        break;
    case CALL_SPRITE:
        pixel_sprite(surface, call->sprite.sprite, call->sprite.at, call->sprite.style);
        break;
    case CALL_TEXT:
        pixel_text(surface, call->text.at, call->text.text, call->text.style);
        break;
    }
}

static bool overlap(struct rect a, struct rect b)
{
    return a.y < rect_bottom(b) && b.y < rect_bottom(a) && a.x < rect_right(b) &&
           b.x < rect_right(a);
}

static bool paints_over(const struct call *call, struct rect region)
{
    const struct outline *outline = &call->shape.outline;
    return call->kind == CALL_FILL && call->shape.is_opaque &&
           (outline->corner.h == 0 || passes_between_corners(outline, region));
}

static void draw_region(const struct pixel_canvas *canvas, struct rect region)
{
    const struct call *calls = canvas->list->calls;
    const struct footprints *noted = canvas->list->noted;
    uint16_t showing[MOST_CALLS]; /* from the front to the back */
    int count = 0;
    for (int i = noted->count - 1; i >= 0; i--) {
        if (overlap(noted->of[i].box, region)) {
            showing[count++] = (uint16_t)i;
            if (rect_holds(noted->of[i].box, region) && paints_over(&calls[i], region)) {
                break;
            }
        }
    }
    struct pixel_canvas clipped = *canvas;
    while (count > 0) {
        int i = showing[--count];
        clipped.clip = rect_intersect(noted->of[i].box, region);
        clipped.shake = calls[i].shake;
        run_call(&clipped, &calls[i]);
    }
}

static void draw_all(const struct pixel_canvas *canvas)
{
    struct size dots = canvas->projection.dots;
    draw_region(canvas, (struct rect){0, 0, dots.w, dots.h});
}

static void draw_damage(const struct pixel_canvas *canvas)
{
    struct damage damage = damage_between(canvas->list->last, canvas->list->noted);
    int area = 0;
    for (int i = 0; i < damage.count; i++) {
        area += rect_area(damage.region[i]);
    }
    if (area >= canvas->projection.dots.w * canvas->projection.dots.h) {
        draw_all(canvas);
        return;
    }
    for (int i = 0; i < damage.count; i++) {
        draw_region(canvas, damage.region[i]);
    }
}

static void start_afresh(struct pixel_list *list)
{
    list->noted->count = 0;
    list->text_bytes = 0;
}

void pixel_list_flush(struct pixel_canvas *canvas)
{
    draw_all(canvas);
    canvas->list->flushed = true;
    canvas->list->shows_last = false;
    start_afresh(canvas->list);
}

void pixel_list_begin(struct pixel_canvas *canvas)
{
    start_afresh(canvas->list);
    canvas->list->flushed = false;
}

static bool shows_last_frame(const struct pixel_canvas *canvas)
{
    const struct pixel_list *list = canvas->list;
    return list->shows_last && list->text_zoom == canvas->text_zoom &&
           memcmp(&list->projection, &canvas->projection, sizeof list->projection) == 0;
}

void pixel_list_finish(struct pixel_canvas *canvas)
{
    struct pixel_list *list = canvas->list;
    if (shows_last_frame(canvas)) {
        draw_damage(canvas);
    } else {
        draw_all(canvas);
    }
    struct footprints *spare = list->last;
    list->last = list->noted;
    list->noted = spare;
    list->shows_last = !list->flushed;
    list->projection = canvas->projection;
    list->text_zoom = canvas->text_zoom;
    start_afresh(list);
}

/* Returns the call, for its arguments to be filled in, or NULL if it is clipped away. */
static inline struct call *note(struct pixel_canvas *canvas, enum call_kind kind, uint64_t hash,
                                struct rect box)
{
    struct footprints *noted = canvas->list->noted;
    box = rect_intersect(box, canvas->clip);
    if (rect_is_empty(box)) {
        return NULL;
    }
    if (noted->count == MOST_CALLS) {
        pixel_list_flush(canvas);
    }
    noted->of[noted->count] = (struct footprint){mix_rect(mix(hash, kind), box), box};
    struct call *call = &canvas->list->calls[noted->count++];
    call->kind = kind;
    call->shake = canvas->shake;
    return call;
}

static const struct ramp *keep_tint(struct call *call, const struct ramp *tint)
{
    if (tint == NULL) {
        return NULL;
    }
    call->tint = *tint;
    return &call->tint;
}

static void note_shape(struct pixel_canvas *canvas, enum call_kind kind, struct shape shape,
                       const struct paint *paint)
{
    struct outline outline = pixel_place(canvas, shape);
    uint64_t hash = mix_pair(mix_rect(EMPTY_HASH, outline.box), outline.corner.w, outline.corner.h);
    bool is_opaque = paint->blend == BLEND_SOLID;
    if (kind == CALL_FILL && paint->material != NULL) {
        hash = mix_point(hash, pixel_at(canvas, paint->origin));
        hash = mix_art(hash, paint->material, paint->tint);
        is_opaque = pixel_picture_of(canvas, paint->material)->opaque;
    }
    struct call *call = note(canvas, kind, mix_paint(hash, paint), outline.box);
    if (call != NULL) {
        call->shape.outline = outline;
        call->shape.is_opaque = is_opaque;
        call->shape.paint = *paint;
        call->shape.paint.tint = keep_tint(call, paint->tint);
    }
}

void pixel_list_fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    if (paint->material != NULL || paint_marks_pixels(paint)) {
        note_shape(pixel_canvas_of(surface), CALL_FILL, shape, paint);
    }
}

void pixel_list_outline(struct surface *surface, struct shape shape, const struct paint *paint)
{
    if (paint_marks_pixels(paint)) {
        note_shape(pixel_canvas_of(surface), CALL_OUTLINE, shape, paint);
    }
}

void pixel_list_line(struct surface *surface, struct point from, struct point to,
                     const struct paint *paint)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    if (!paint_marks_pixels(paint)) {
        return;
    }
    struct point a = pixel_at(canvas, from);
    struct point b = pixel_at(canvas, to);
    uint64_t hash = mix_paint(mix_point(mix_point(EMPTY_HASH, a), b), paint);
    struct call *call = note(canvas, CALL_LINE, hash, rect_through(a, b));
    if (call != NULL) {
        call->line.from = from;
        call->line.to = to;
        call->line.paint = *paint;
    }
}

void pixel_list_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                       struct sprite_style style)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct rect box = pixel_sprite_box(canvas, sprite, at, style.mirrored);
    uint64_t hash = mix_art(mix_rect(EMPTY_HASH, box), sprite, style.tint);
    hash = mix_pair(hash, style.mirrored, (int)style.silhouette);
    struct call *call = note(canvas, CALL_SPRITE, hash, box);
    if (call != NULL) {
        call->sprite.sprite = sprite;
        call->sprite.at = at;
        call->sprite.style = style;
        call->sprite.style.tint = keep_tint(call, style.tint);
    }
}

static uint64_t hash_of_text(struct point at, const char *text, struct text_style style)
{
    uint64_t hash = mix_pair(mix_point(EMPTY_HASH, at), (int)style.colour, (int)style.size);
    hash = mix(mix_pair(hash, (int)style.align, style.quarter_turns), style.outlined);
    for (; *text != '\0'; text++) {
        hash = mix(hash, (uint8_t)*text);
    }
    return hash;
}

void pixel_list_text(struct surface *surface, struct point at, const char *text,
                     struct text_style style)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct pixel_list *list = canvas->list;
    size_t bytes = strlen(text) + 1;
    if (bytes > MOST_TEXT_BYTES - list->text_bytes) {
        pixel_list_flush(canvas);
        pixel_text(surface, at, text, style);
        return;
    }
    struct call *call = note(canvas, CALL_TEXT, hash_of_text(pixel_at(canvas, at), text, style),
                             pixel_text_box(canvas, at, text, style));
    if (call != NULL) {
        call->text.text = memcpy(list->texts + list->text_bytes, text, bytes);
        call->text.at = at;
        call->text.style = style;
        list->text_bytes += bytes;
    }
}
