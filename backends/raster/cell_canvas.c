#include "backends/raster/cell_canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/raster/cell_draw.h"

static_assert(sizeof(struct cell) == sizeof(int32_t) + 2 * sizeof(uint16_t), "a cell is padded");

#define CELL ((struct size){5, 10})

/* The zooms at which a row is a whole number of stage pixels, so that scrolling art lines up. Most
 * start in a window that crops the stage a little, which beats shrinking it: tmux leaves 80x23. */
static const struct {
    struct size from;
    fix zoom;
} steps[] = {
    {.from = {180, 54}, .zoom = FIX_RATIO(5, 2)}, {.from = {144, 44}, .zoom = FIX(2)},
    {.from = {120, 34}, .zoom = FIX_RATIO(5, 3)}, {.from = {96, 28}, .zoom = FIX_RATIO(5, 4)},
    {.from = {72, 22}, .zoom = FIX(1)},
};

static fix choose_zoom(struct size cells, struct staging staging)
{
    for (int i = 0; staging.cell_steps && i < COUNT_OF(steps); i++) {
        if (cells.w >= steps[i].from.w && cells.h >= steps[i].from.h) {
            return steps[i].zoom;
        }
    }
    return int_min(FIX_RATIO(cells.w * CELL.w, STAGE_LONG),
                   FIX_RATIO(cells.h * CELL.h, STAGE_SHORT));
}

static void set_clip(struct surface *surface, struct rect box)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    canvas->clip = project_clip(&canvas->projection, box);
}

/* A jolt of a whole cell is violent, and would resend the entire screen. */
static void ignore_shake(struct surface *surface, struct point offset)
{
    (void)surface;
    (void)offset;
}

static const struct surface_ops cell_ops = {
    .fill = cell_fill,
    .outline = cell_outline,
    .line = cell_line,
    .sprite = cell_sprite,
    .text = cell_text,
    .clip = set_clip,
    .shake = ignore_shake,
};

bool cell_canvas_resize(struct cell_canvas *canvas, struct size cells)
{
    cells = (struct size){int_max(cells.w, 1), int_max(cells.h, 1)};
    struct cell *memory = calloc((size_t)cells.w * (size_t)cells.h, sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    for (int i = 0; i < cells.w * cells.h; i++) {
        memory[i] = BLANK_CELL;
    }
    free(canvas->cells);
    *canvas =
        (struct cell_canvas){.surface.ops = &cell_ops, .projection.dots = cells, .cells = memory};
    cell_canvas_begin(canvas, (struct staging){0});
    return true;
}

void cell_canvas_free(struct cell_canvas *canvas)
{
    free(canvas->cells);
    canvas->cells = NULL;
}

struct surface *cell_canvas_begin(struct cell_canvas *canvas, struct staging staging)
{
    struct projection *projection = &canvas->projection;
    struct size stage = {STAGE_LONG, STAGE_SHORT};
    fix zoom = choose_zoom(projection->dots, staging);
    struct size screen = {projection->dots.w * CELL.w, projection->dots.h * CELL.h};
    struct size visible = {floor_div((int64_t)screen.w * FIX_ONE, zoom),
                           floor_div((int64_t)screen.h * FIX_ONE, zoom)};
    projection->visible = centre_on_stage(stage, limit_visible(visible, screen));
    if (zoom == FIX_ONE || (zoom > FIX_ONE && staging.cell_steps)) {
        /* Art drawn for a step keeps its rows and columns when the stage starts on a cell. */
        projection->visible.x -= projection->visible.x % (FIX(CELL.w) / zoom);
        projection->visible.y -= projection->visible.y % (FIX(CELL.h) / zoom);
    }

    struct vec cell = unproject_size(projection, (struct size){1, 1});
    canvas->surface.view = (struct viewport){
        .stage = stage,
        .visible = projection->visible,
        .grain = cell,
        .letter = cell,
        .capital = unproject_size(projection, CELL_CAPITAL),
    };
    surface_clip(&canvas->surface, projection->visible);
    return &canvas->surface;
}
