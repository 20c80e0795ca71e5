#include "backends/raster/block_canvas.h"

#include <stdlib.h>
#include <string.h>

#include "backends/raster/block_draw.h"
#include "backends/raster/pixel_draw.h"

/* How many screenfuls of shrunken art are kept. A frame uses up to three. */
#define SCREENS_KEPT 12

static struct cell darkened(struct cell text)
{
    text.ink = (uint16_t)(palette[text.ink & ~SIGN_LETTER].darker | (text.ink & SIGN_LETTER));
    text.paper = (uint16_t)palette[text.paper].darker;
    return text;
}

/* Text is on a layer of its own, so what is painted over it has to be applied to it. */
static void cover_text(struct block_canvas *canvas, struct shape shape, const struct paint *paint)
{
    bool hides = paint->blend == BLEND_SOLID && paint->colour != COLOUR_NONE;
    bool dims = paint->blend == BLEND_DARKEN;
    struct outline outline = project_shape(&canvas->text.projection, shape);
    struct rect area = rect_intersect(outline.box, canvas->text.clip);
    for (int y = area.y; y < rect_bottom(area) && (hides || dims); y++) {
        struct span span = outline_span(&outline, y);
        struct cell *row = canvas->text.cells + y * canvas->text.projection.dots.w;
        for (int x = int_max(span.left, area.x); x < int_min(span.right, rect_right(area)); x++) {
            if (row[x].glyph != '\0') {
                row[x] = hides ? (struct cell){0} : darkened(row[x]);
            }
        }
    }
}

static void fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    if (paint->material != NULL) {
        block_tile(canvas, shape, paint);
    } else {
        pixel_fill(surface, shape, paint);
    }
    if (canvas->has_text) {
        cover_text(canvas, shape, paint);
    }
}

static void set_clip(struct surface *surface, struct rect box)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    canvas->dots.clip = project_clip(&canvas->dots.projection, box);
    surface_clip(&canvas->text.surface, box);
}

/* A jolt would resend the entire screen. */
static void ignore_shake(struct surface *surface, struct point offset)
{
    (void)surface;
    (void)offset;
}

static const struct surface_ops block_ops = {
    .fill = fill,
    .outline = pixel_outline,
    .line = pixel_line,
    .sprite = block_sprite,
    .text = block_text,
    .clip = set_clip,
    .shake = ignore_shake,
};

bool block_canvas_resize(struct block_canvas *canvas, struct size cells, enum block_set set)
{
    struct block_canvas resized = {.dots = {.surface.ops = &block_ops, .text_zoom = 1},
                                   .set = set,
                                   .cell = block_set_dots(set)};
    struct size dots = {cells.w * resized.cell.w, cells.h * resized.cell.h};
    size_t area = (size_t)dots.w * (size_t)dots.h;
    resized.dots.pixels = malloc(area);
    resized.colours = malloc(sizeof *resized.colours);
    resized.cache = calloc(1, sizeof *resized.cache);
    if (!resized.dots.pixels || !resized.colours || !resized.cache ||
        !cell_canvas_resize(&resized.text, cells)) {
        block_canvas_free(&resized);
        return false;
    }
    memset(resized.dots.pixels, COLOUR_BLACK, area);
    resized.dots.projection = (struct projection){resized.text.projection.visible, dots};
    block_colours_init(resized.colours);
    resized.cache->colours = resized.colours;
    resized.cache->room = SCREENS_KEPT * area;
    block_canvas_free(canvas);
    *canvas = resized;
    return true;
}

void block_canvas_free(struct block_canvas *canvas)
{
    pixel_canvas_free(&canvas->dots);
    cell_canvas_free(&canvas->text);
    if (canvas->cache != NULL) {
        shrunk_forget_all(canvas->cache);
    }
    free(canvas->cache);
    free(canvas->colours);
    canvas->cache = NULL;
    canvas->colours = NULL;
}

struct surface *block_canvas_begin(struct block_canvas *canvas)
{
    const struct projection *projection = &canvas->dots.projection;
    struct surface *surface = &canvas->dots.surface;
    surface->view = canvas->text.surface.view;
    surface->view.grain = unproject_size(projection, (struct size){canvas->cell.w, 1});
    block_measure_text(canvas);
    struct size cells = canvas->text.projection.dots;
    memset(canvas->text.cells, 0, (size_t)cells.w * (size_t)cells.h * sizeof(struct cell));
    canvas->has_text = false;
    surface_clip(surface, projection->visible);
    return surface;
}
