#include "backends/raster/block_canvas.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "backends/raster/cell_draw.h"
#include "backends/raster/pixel_draw.h"

#define DOTS_PER_CELL 2
#define LONGEST_HEADLINE 64

/* Large text takes the biggest font that is about its size on the stage. */
enum headline_font {
    FONT_LINE_ART,
    FONT_SMALL_PIXELS,
    FONT_LARGE_PIXELS,
};

static struct block_canvas *block_canvas_of(struct surface *surface)
{
    return (struct block_canvas *)surface;
}

static enum headline_font headline_font(const struct block_canvas *canvas)
{
    int percent = 100 * canvas->dots.projection.dots.w / canvas->dots.projection.visible.w;
    if (percent >= 85) {
        return FONT_LARGE_PIXELS;
    }
    return percent >= 33 ? FONT_SMALL_PIXELS : FONT_LINE_ART;
}

/* Lines are spaced as the pixel art expects, so that scores and bars keep clear of each other. */
static int rows_per_line(const struct block_canvas *canvas)
{
    fix row = canvas->text.surface.view.letter.y;
    return int_max(1, fix_round(fix_div(FIX(PIXEL_LETTER.h), row)));
}

/* The middle of a line of two rows is between them. All but the last line take the upper. */
static int nudge_into_row(const struct block_canvas *canvas, int y)
{
    int nudge = fix_round(canvas->text.surface.view.letter.y / 3);
    return y >= viewport_line_y(&canvas->dots.surface.view, -1) ? nudge : -nudge;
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
                row[x].ink = (uint8_t)palette[row[x].ink].darker;
                row[x] = hides ? (struct cell){0} : row[x];
            }
        }
    }
}

static void fill(struct surface *surface, struct shape shape, const struct paint *paint)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    pixel_fill(surface, shape, paint);
    if (canvas->has_text) {
        cover_text(canvas, shape, paint);
    }
}

static void small_pixel_headline(struct surface *surface, struct point at, const char *text,
                                 struct text_style style)
{
    char capitals[LONGEST_HEADLINE + 1] = "";
    for (int i = 0; i < LONGEST_HEADLINE && text[i] != '\0'; i++) {
        capitals[i] = (char)toupper((unsigned char)text[i]);
    }
    style.size = TEXT_SMALL;
    style.outlined = true;
    pixel_text(surface, at, capitals, style);
}

static void write_text(struct surface *surface, struct point at, const char *text,
                       struct text_style style)
{
    struct block_canvas *canvas = block_canvas_of(surface);
    enum headline_font font = headline_font(canvas);
    if (style.size == TEXT_SMALL || font == FONT_LINE_ART) {
        style.outlined = style.outlined || style.size == TEXT_LARGE;
        if (rows_per_line(canvas) % 2 == 0) {
            at.y += nudge_into_row(canvas, at.y);
        }
        cell_text(&canvas->text.surface, at, text, style);
        canvas->has_text = true;
    } else if (font == FONT_SMALL_PIXELS) {
        small_pixel_headline(surface, at, text, style);
    } else {
        pixel_text(surface, at, text, style);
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
    .text = write_text,
    .clip = set_clip,
    .shake = ignore_shake,
};

bool block_canvas_resize(struct block_canvas *canvas, struct size cells)
{
    struct block_canvas resized = {.dots = {.surface.ops = &block_ops, .text_zoom = 1}};
    size_t dots = (size_t)cells.w * (size_t)cells.h * DOTS_PER_CELL;
    resized.dots.pixels = malloc(dots);
    resized.scratch = calloc(dots, 2);
    resized.columns = calloc((size_t)cells.w, sizeof *resized.columns);
    if (!resized.dots.pixels || !resized.scratch || !resized.columns ||
        !cell_canvas_resize(&resized.text, cells)) {
        block_canvas_free(&resized);
        return false;
    }
    memset(resized.dots.pixels, COLOUR_BLACK, dots);
    resized.dots.projection = resized.text.projection;
    resized.dots.projection.dots.h *= DOTS_PER_CELL;
    block_canvas_free(canvas);
    *canvas = resized;
    return true;
}

void block_canvas_free(struct block_canvas *canvas)
{
    pixel_canvas_free(&canvas->dots);
    cell_canvas_free(&canvas->text);
    free(canvas->scratch);
    free(canvas->columns);
    canvas->scratch = NULL;
    canvas->columns = NULL;
}

struct surface *block_canvas_begin(struct block_canvas *canvas)
{
    const struct projection *projection = &canvas->dots.projection;
    struct surface *surface = &canvas->dots.surface;
    enum headline_font font = headline_font(canvas);
    surface->view = canvas->text.surface.view;
    surface->view.grain = unproject_size(projection, (struct size){1, 1});
    surface->view.letter.y *= rows_per_line(canvas);
    if (font != FONT_LINE_ART) {
        surface->view.capital =
            unproject_size(projection, font == FONT_LARGE_PIXELS ? PIXEL_CAPITAL : PIXEL_LETTER);
    }
    struct size cells = canvas->text.projection.dots;
    memset(canvas->text.cells, 0, (size_t)cells.w * (size_t)cells.h * sizeof(struct cell));
    canvas->has_text = false;
    surface_clip(surface, projection->visible);
    return surface;
}

static struct cell merge(struct cell text, uint8_t top, uint8_t bottom)
{
    if (text.glyph == '\0' || (text.glyph == ' ' && text.paper == COLOUR_NONE)) {
        return (struct cell){
            .glyph = top == bottom ? ' ' : LOWER_HALF_BLOCK, .ink = bottom, .paper = top};
    }
    if (text.paper == COLOUR_NONE) {
        text.paper = bottom != text.ink ? bottom : top;
    }
    return text;
}

const struct cell *block_canvas_finish(struct block_canvas *canvas)
{
    struct size size = canvas->text.projection.dots;
    for (int y = 0; y < size.h; y++) {
        struct cell *cells = canvas->text.cells + y * size.w;
        const uint8_t *top = pixel_row(&canvas->dots, y * DOTS_PER_CELL);
        for (int x = 0; x < size.w; x++) {
            cells[x] = merge(cells[x], top[x], top[x + size.w]);
        }
    }
    return canvas->text.cells;
}
