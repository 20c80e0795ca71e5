#include "data/flappy/pipes.h"
#include "games/flappy/course.h"
#include "games/flappy/scene.h"

#define RISE_TICKS 30
#define RISE_STAGGER 4

/* One ink and no paper: a terminal pays for each change of colour, on every row. */
#define PIPE_INK COLOUR_GRASS

/* In pixels a material is the whole picture. In cells it is the filling, and the sides are added
 * to it, so that a pipe can be any width. */
struct pipe_art {
    const struct sprite *body, *flange;
    int overhang, flange_height; /* stage pixels */
};

static const struct pipe_art wide_art = {
    .body = &art_flappy_pipe, .flange = &art_flappy_flange, .overhang = 2, .flange_height = 10};
static const struct pipe_art tall_art = {.body = &art_flappy_tall_pipe,
                                         .flange = &art_flappy_tall_flange,
                                         .overhang = 3,
                                         .flange_height = 16};

static void tile(const struct flappy_scene *scene, struct rect dots, const struct sprite *material,
                 int first_row)
{
    struct point origin = flappy_dot_centre(scene, (struct point){dots.x, first_row});
    surface_fill(scene->surface, flappy_dot_shape(scene, dots),
                 (struct paint){.material = material, .origin = origin});
}

static void stripe(const struct flappy_scene *scene, struct rect dots, int from, int width,
                   struct paint paint)
{
    struct rect part = {dots.x + from, dots.y, width, dots.h};
    surface_fill(scene->surface, flappy_dot_shape(scene, part), paint);
}

static void draw_body(const struct flappy_scene *scene, const struct pipe_art *art,
                      struct rect body, int mouth)
{
    struct paint side = {.glyph = '|', .ink = PIPE_INK};
    int shade = (body.w - 1) / 2;
    tile(scene, body, art->body, mouth);
    stripe(scene, body, body.w - 1 - shade, shade, (struct paint){.glyph = '#', .ink = PIPE_INK});
    stripe(scene, body, 0, 1, side);
    stripe(scene, body, body.w - 1, 1, side);
}

static void draw_flange(const struct flappy_scene *scene, const struct pipe_art *art,
                        struct rect flange)
{
    tile(scene, flange, art->flange, flange.y);
    stripe(scene, flange, 0, 1, (struct paint){.glyph = '[', .ink = COLOUR_GOLD});
    stripe(scene, flange, flange.w - 1, 1, (struct paint){.glyph = ']', .ink = COLOUR_GOLD});
}

/* Pipes rise into place as the run starts. Were they to scroll in, a wide screen would have to
 * wait longer for the first than a narrow one. */
static fix still_to_rise(const struct flappy_scene *scene, int number)
{
    int delay = int_min(number * RISE_STAGGER, RISE_TICKS);
    int elapsed = scene->game->tick - scene->game->started - delay;
    int left = int_clamp(RISE_TICKS - elapsed, 0, RISE_TICKS);
    fix full = fix_div(FIX(int_max(scene->visible.h, STAGE_SHORT)), scene->scale);
    return fix_mul(full, FIX_RATIO(left * left, RISE_TICKS * RISE_TICKS));
}

/* A row that a pipe reaches into at all is drawn as pipe, so what looks clear is clear. */
static void draw_pipe(const struct flappy_scene *scene, int number, int column)
{
    const struct pipe_art *art = scene->tall ? &tall_art : &wide_art;
    struct gap gap = flappy_gap(scene->game, number);
    fix withdrawn = still_to_rise(scene, number);
    int gap_row = flappy_row(scene, gap.top + withdrawn) + 1;
    int lower_row = flappy_row(scene, gap.bottom - withdrawn);

    int width = flappy_columns(scene, FIX(flappy_tuning.pipe_width));
    draw_body(scene, art, (struct rect){column, 0, width, gap_row}, gap_row);
    draw_body(scene, art, (struct rect){column, lower_row, width, scene->floor - lower_row},
              lower_row);

    int overhang = flappy_dots(art->overhang, scene->dot.x);
    struct rect flange = {column - overhang, lower_row, width + 2 * overhang,
                          flappy_dots(art->flange_height, scene->dot.y)};
    draw_flange(scene, art, flange);
    flange.y = gap_row - flange.h;
    draw_flange(scene, art, flange);
}

void flappy_draw_pipes(const struct flappy_scene *scene)
{
    const struct flappy *game = scene->game;
    if (!game->started) {
        return;
    }
    int travelled = flappy_columns(scene, flappy_travelled(game));
    int last_column = flappy_dots(scene->visible.w + tall_art.overhang, scene->dot.x);
    for (int number = game->first_pipe; number < game->first_pipe + FLAPPY_PIPES; number++) {
        int column =
            scene->left + flappy_columns(scene, flappy_pipe_place(game, number)) - travelled;
        if (column > last_column) {
            break;
        }
        draw_pipe(scene, number, column);
    }
}
