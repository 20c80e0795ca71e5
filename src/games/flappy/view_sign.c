#include "games/flappy/scene.h"

#define TITLE "GET READY"
#define SPLIT_TICKS 30
#define LEAST_ROW_HEIGHT 8

static void draw_board(struct surface *surface, struct rect board)
{
    if (viewport_is_blocky(&surface->view)) {
        struct shape flat = {board, .across = ROUND_RIGID};
        surface_fill(surface, flat, (struct paint){.colour = COLOUR_NIGHT});
        surface_outline(surface, flat, (struct paint){.colour = COLOUR_GOLD});
        return;
    }
    struct shape whole = shape_rounded(board, 6);
    surface_fill(surface, whole, (struct paint){.colour = COLOUR_UMBER});
    surface_fill(surface, shape_rounded(rect_inset(board, 1, 1), 5),
                 (struct paint){.colour = COLOUR_ORANGE});
    surface_fill(
        surface,
        shape_rounded((struct rect){board.x + 1, board.y + 1, board.w - 3, board.h - 4}, 5),
        (struct paint){.colour = COLOUR_YELLOW});
    surface_fill(surface, shape_rounded(rect_inset(board, 3, 3), 3),
                 (struct paint){.colour = COLOUR_MAROON});
    surface_fill(surface, shape_rounded(rect_inset(board, 4, 5), 2),
                 (struct paint){.colour = COLOUR_CRIMSON});

    whole.across = ROUND_RIGID;
    whole.radius = 0;
    surface_fill(surface, whole, (struct paint){.glyph = ' ', .paper = COLOUR_MAROON});
    surface_outline(surface, whole, (struct paint){.glyph = GLYPH_SLOPE, .ink = COLOUR_GOLD});
}

static struct label subtitle(const struct flappy_scene *scene)
{
    const struct flappy *game = scene->game;
    if (flappy_has_tally(game)) {
        return flappy_tally(game);
    }
    if (flappy_is_race(game)) {
        return label_of("most pipes wins");
    }
    struct label advice = label_of(scene->view->by_touch ? "tap" : "flap");
    label_add(&advice, flappy_has_ghost(scene) ? " to chase the ghost" : " to take off");
    return advice;
}

static void draw_whole_sign(const struct flappy_scene *scene, struct rect board)
{
    struct surface *surface = scene->surface;
    draw_board(surface, board);

    int line = viewport_lines(&surface->view, 1);
    struct point middle = rect_centre(board);
    struct text_style style = {COLOUR_GOLD, TEXT_LARGE, .align = ALIGN_CENTRE};
    surface_text(surface, point_offset(middle, 0, -line / 2), TITLE, style);

    style.colour = COLOUR_CREAM;
    style.size = TEXT_SMALL;
    struct point below = point_offset(middle, 0, fix_round(surface->view.capital.y) / 2);
    surface_text(surface, below, subtitle(scene).text, style);
}

/* In dots. */
static struct rect place_sign(const struct flappy_scene *scene)
{
    const struct viewport *view = &scene->surface->view;
    int width = viewport_text_width(view, TITLE, TEXT_LARGE) + viewport_letters(view, 5);
    int height = fix_round(view->capital.y + 3 * view->letter.y);
    struct point centre = {flappy_dots(scene->visible.w / 2, scene->dot.x),
                           flappy_row(scene, FIX(flappy_tuning.sky * 78 / 100))};
    struct rect sign =
        rect_around(centre, flappy_dots(width, scene->dot.x), flappy_dots(height, scene->dot.y));
    sign.y = int_max(sign.y, flappy_dots(LEAST_ROW_HEIGHT, scene->dot.y));
    return sign;
}

/* At the first flap its rows fly off, to the left and the right by turns. */
static void draw_splitting(const struct flappy_scene *scene, struct rect sign, int age)
{
    struct surface *surface = scene->surface;
    struct rect whole_clip = surface->clip;
    int columns = flappy_dots(scene->visible.w, scene->dot.x);
    int shift = (columns + sign.w) / 2 * age * (age + 6) / (SPLIT_TICKS * (SPLIT_TICKS + 6));
    int rows = flappy_dots(LEAST_ROW_HEIGHT, scene->dot.y);
    for (int row = 0; row < sign.h; row += rows) {
        struct rect strip = {0, sign.y + row, columns, rows};
        struct rect moved = rect_offset(sign, row / rows % 2 == 0 ? -shift : shift, 0);
        surface_clip(surface, rect_intersect(flappy_dot_shape(scene, strip).box, whole_clip));
        draw_whole_sign(scene, flappy_dot_shape(scene, moved).box);
    }
    surface_clip(surface, whole_clip);
}

void flappy_draw_sign(const struct flappy_scene *scene)
{
    const struct flappy *game = scene->game;
    if (!rect_is_empty(scene->surface->covered)) {
        return;
    }
    if (!game->started) {
        draw_whole_sign(scene, flappy_dot_shape(scene, place_sign(scene)).box);
    } else if (game->tick - game->started < SPLIT_TICKS) {
        draw_splitting(scene, place_sign(scene), game->tick - game->started);
    }
}
