#include "backends/raster/pixel_canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/raster/pixel_draw.h"
#include "backends/raster/pixel_list.h"

/* Screen pixels for each stage pixel. A fraction keeps 4.5 or 1.2 exact. */
struct scale {
    int screen, stage;
};

static bool is_smaller(struct scale a, struct scale b)
{
    return a.screen * b.stage < b.screen * a.stage;
}

static void apply_policy(enum scale_policy policy, struct scale *across, struct scale *down)
{
    if (policy == SCALE_STRETCH) {
        return;
    }
    bool want_smaller = policy != SCALE_FILL;
    struct scale chosen = is_smaller(*across, *down) == want_smaller ? *across : *down;
    if (policy == SCALE_INTEGER && chosen.screen >= chosen.stage) {
        chosen = (struct scale){chosen.screen / chosen.stage, 1};
    }
    *across = chosen;
    *down = chosen;
}

static int stage_pixels_to_cover(int screen, struct scale scale)
{
    return (screen * scale.stage + scale.screen - 1) / scale.screen;
}

static struct size stage_to_cover(struct size screen, struct scale across, struct scale down)
{
    struct size visible = {stage_pixels_to_cover(screen.w, across),
                           stage_pixels_to_cover(screen.h, down)};
    return limit_visible(visible, screen);
}

static void fit_to_screen(struct pixel_canvas *canvas, struct size stage, enum scale_policy policy)
{
    /* Below this, doubling only some rows and columns makes text hard to read. */
    const struct scale even_enough = {3, 2};
    struct size screen = canvas->screen;
    struct scale across = {screen.w, stage.w};
    struct scale down = {screen.h, stage.h};
    apply_policy(policy, &across, &down);

    struct size visible = stage_to_cover(screen, across, down);
    canvas->projection.visible = centre_on_stage(stage, visible);
    canvas->text_zoom = 1;
    if (is_smaller(across, even_enough) || is_smaller(down, even_enough)) {
        canvas->projection.dots = screen;
        canvas->magnified = screen;
    } else {
        canvas->projection.dots = visible;
        canvas->magnified = (struct size){visible.w * across.screen / across.stage,
                                          visible.h * down.screen / down.stage};
    }
}

/* Shows the whole of a larger stage than the canvas was fitted to, with text of the same size as
 * before. Where the screen has the pixels, the canvas gets twice as fine to keep the art whole. */
static void zoom_out_to(struct pixel_canvas *canvas, struct size stage)
{
    const int zoom = 2;
    struct size screen = canvas->screen;
    struct size dots = canvas->projection.dots;
    struct scale across = {screen.w, stage.w};
    struct scale down = {screen.h, stage.h};
    apply_policy(SCALE_FIT, &across, &down);
    canvas->projection.visible = centre_on_stage(stage, stage_to_cover(screen, across, down));
    if (canvas->magnified.w < zoom * dots.w || canvas->magnified.h < zoom * dots.h) {
        return;
    }
    canvas->text_zoom = zoom;
    dots = (struct size){int_min(zoom * dots.w, screen.w), int_min(zoom * dots.h, screen.h)};
    canvas->projection.dots = dots;
    canvas->magnified = screen;
}

/* Returns the stage. */
static struct size set_stage(struct pixel_canvas *canvas, struct staging staging, bool upright)
{
    struct size usual =
        upright ? (struct size){STAGE_SHORT, STAGE_LONG} : (struct size){STAGE_LONG, STAGE_SHORT};
    struct size wide = {STAGE_LONG, staging.split ? 2 * STAGE_SHORT : STAGE_SHORT};
    fit_to_screen(canvas, usual, canvas->policy);
    if (staging.split || (staging.keeps_width && upright)) {
        zoom_out_to(canvas, wide);
        return wide;
    }
    if (staging.keeps_width && canvas->projection.visible.w < STAGE_LONG) {
        fit_to_screen(canvas, usual, SCALE_FIT);
    }
    return usual;
}

static struct vec text_size(const struct pixel_canvas *canvas, struct size font)
{
    struct size zoomed = {font.w * canvas->text_zoom, font.h * canvas->text_zoom};
    return unproject_size(&canvas->projection, zoomed);
}

static void set_clip(struct surface *surface, struct rect box)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    canvas->clip = project_clip(&canvas->projection, box);
}

static void set_shake(struct surface *surface, struct point offset)
{
    pixel_canvas_of(surface)->shake = offset;
}

static void turn_round(struct surface *surface)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    uint8_t *last = pixel_row(canvas, canvas->projection.dots.h) - 1;
    for (uint8_t *first = canvas->pixels; first < last; first++, last--) {
        uint8_t kept = *first;
        *first = *last;
        *last = kept;
    }
}

static const struct surface_ops pixel_ops = {
    .fill = pixel_fill,
    .outline = pixel_outline,
    .line = pixel_line,
    .sprite = pixel_sprite,
    .text = pixel_text,
    .clip = set_clip,
    .shake = set_shake,
    .turn_round = turn_round,
};

static void flush_and_turn_round(struct surface *surface)
{
    pixel_list_flush(pixel_canvas_of(surface));
    turn_round(surface);
}

static const struct surface_ops deferred_ops = {
    .fill = pixel_list_fill,
    .outline = pixel_list_outline,
    .line = pixel_list_line,
    .sprite = pixel_list_sprite,
    .text = pixel_list_text,
    .clip = set_clip,
    .shake = set_shake,
    .turn_round = flush_and_turn_round,
};

bool pixel_canvas_init(struct pixel_canvas *canvas, struct size screen, enum scale_policy policy)
{
    *canvas = (struct pixel_canvas){.surface.ops = &pixel_ops, .screen = screen, .policy = policy};
    /* Room for any staging. Pages that are never touched cost nothing. */
    canvas->pixels = calloc((size_t)screen.w, (size_t)screen.h);
    pixel_canvas_begin(canvas, (struct staging){0});
    return canvas->pixels != NULL;
}

void pixel_canvas_reshape(struct pixel_canvas *canvas, struct size screen)
{
    assert(screen.w * screen.h == canvas->screen.w * canvas->screen.h);
    canvas->screen = screen;
    pixel_canvas_begin(canvas, (struct staging){0});
}

void pixel_canvas_free(struct pixel_canvas *canvas)
{
    free(canvas->pixels);
    canvas->pixels = NULL;
    free(canvas->list);
    canvas->list = NULL;
}

bool pixel_canvas_defer(struct pixel_canvas *canvas)
{
    assert(canvas->list == NULL);
    canvas->list = pixel_list_create();
    if (canvas->list != NULL) {
        canvas->surface.ops = &deferred_ops;
    }
    return canvas->list != NULL;
}

void pixel_canvas_finish(struct pixel_canvas *canvas)
{
    if (canvas->list != NULL) {
        pixel_list_finish(canvas);
    }
}

struct surface *pixel_canvas_begin(struct pixel_canvas *canvas, struct staging staging)
{
    if (canvas->list != NULL) {
        pixel_list_begin(canvas);
    }
    bool upright = canvas->screen.h > canvas->screen.w;
    struct size stage = set_stage(canvas, staging, upright);

    const struct projection *projection = &canvas->projection;
    canvas->surface.view = (struct viewport){
        .stage = stage,
        .visible = projection->visible,
        .upright = upright,
        .grain = unproject_size(projection, (struct size){1, 1}),
        .letter = text_size(canvas, PIXEL_LETTER),
        .capital = text_size(canvas, PIXEL_CAPITAL),
    };
    canvas->shake = (struct point){0, 0};
    surface_clip(&canvas->surface, projection->visible);
    return &canvas->surface;
}
