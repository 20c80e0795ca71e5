#include "backends/raster/pixel_canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/raster/pixel_draw.h"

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

static void fit_to_screen(struct pixel_canvas *canvas, struct size stage)
{
    /* Below this, doubling only some rows and columns makes text hard to read. */
    const struct scale even_enough = {3, 2};
    struct size screen = canvas->screen;
    struct scale across = {screen.w, stage.w};
    struct scale down = {screen.h, stage.h};
    apply_policy(canvas->policy, &across, &down);

    struct size visible = {stage_pixels_to_cover(screen.w, across),
                           stage_pixels_to_cover(screen.h, down)};
    visible = limit_visible(visible, screen);
    canvas->projection.visible = centre_on_stage(stage, visible);
    if (is_smaller(across, even_enough) || is_smaller(down, even_enough)) {
        canvas->projection.dots = screen;
        canvas->magnified = screen;
    } else {
        canvas->projection.dots = visible;
        canvas->magnified = (struct size){visible.w * across.screen / across.stage,
                                          visible.h * down.screen / down.stage};
    }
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

static const struct surface_ops pixel_ops = {
    .fill = pixel_fill,
    .outline = pixel_outline,
    .line = pixel_line,
    .sprite = pixel_sprite,
    .text = pixel_text,
    .clip = set_clip,
    .shake = set_shake,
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
}

struct surface *pixel_canvas_begin(struct pixel_canvas *canvas, struct staging staging)
{
    bool upright = canvas->screen.h > canvas->screen.w;
    struct size stage = {STAGE_LONG, STAGE_SHORT};
    if (upright && !staging.keeps_width) {
        stage = (struct size){STAGE_SHORT, STAGE_LONG};
    }
    fit_to_screen(canvas, stage);

    const struct projection *projection = &canvas->projection;
    canvas->surface.view = (struct viewport){
        .stage = stage,
        .visible = projection->visible,
        .upright = upright,
        .grain = unproject_size(projection, (struct size){1, 1}),
        .letter = unproject_size(projection, PIXEL_LETTER),
        .capital = unproject_size(projection, PIXEL_CAPITAL),
    };
    canvas->shake = (struct point){0, 0};
    surface_clip(&canvas->surface, projection->visible);
    return &canvas->surface;
}
