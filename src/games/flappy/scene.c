#include "games/flappy/scene.h"

#include "games/flappy/course.h"

/* The sky takes 21 of 24 rows. In the tall view, pipes move exactly two pixels a tick. */
#define WIDE_SCALE FIX_RATIO(7, 24)
#define TALL_SCALE FIX_RATIO(12, 25)
#define LEAST_GROUND 12

static int to_pixels(const struct flappy_scene *scene, fix length)
{
    return fix_round(fix_mul(length, scene->scale));
}

/* The height of a line from gap to gap, where the first bird is. Unlike the bird, it is smooth. */
static fix flight_path(const struct flappy *game)
{
    const struct bird *bird = &game->birds[seating_first(game->seating)];
    if (bird->score == 0 || bird->score <= game->first_pipe) {
        return FIX(flappy_tuning.start_height);
    }
    int last = game->pipes[(bird->score - 1) % FLAPPY_PIPES].height;
    int next = game->pipes[bird->score % FLAPPY_PIPES].height;
    int between = flappy_tuning.pipe_spacing - flappy_tuning.pipe_width;
    fix to_go = int_max(0, flappy_pipe_x(game, bird->score) - bird->at.x);
    fix at_last = FIX(between) - flappy_tuning.box.x / 2;
    return FIX(next) + (last - next) * fix_div(int_min(to_go, at_last), at_last);
}

/* How far below the top of the window the floor lies. One too low for the whole sky follows the
 * action. */
static int floor_depth(const struct flappy_scene *scene)
{
    int height = scene->visible.h;
    int sky = to_pixels(scene, FIX(flappy_tuning.sky));
    int ground = (scene->tall ? STAGE_LONG : STAGE_SHORT) - sky;
    if (height >= sky + ground) {
        return height - ground - (height - sky - ground) / 3;
    }
    if (height >= sky + LEAST_GROUND) {
        return sky;
    }
    int bird = to_pixels(scene, scene->game->birds[seating_first(scene->game->seating)].at.y);
    int margin = int_min(to_pixels(scene, FIX(flappy_tuning.bird.w)), height / 2);
    int depth = height / 2 + to_pixels(scene, flight_path(scene->game));
    depth = int_clamp(depth, bird + margin, bird + height - margin);
    return int_clamp(depth, height - LEAST_GROUND, sky);
}

struct flappy_scene flappy_frame_scene(const struct flappy *game, const struct game_view *view,
                                       struct surface *surface)
{
    const struct viewport *port = &surface->view;
    struct flappy_scene scene = {
        .game = game,
        .view = view,
        .surface = surface,
        .visible = port->visible,
        .tall = port->upright && !view->preview,
        .dot = {int_max(port->grain.x, FIX_ONE), int_max(port->grain.y, FIX_ONE)},
    };
    scene.scale = scene.tall ? TALL_SCALE : WIDE_SCALE;
    scene.floor = fix_round(fix_div(FIX(floor_depth(&scene)), scene.dot.y));
    if (scene.tall && flappy_is_race(game)) {
        /* The view is narrow, and the front racer needs to see ahead too. */
        int spare = flappy_tuning.bird_x[0] - flappy_tuning.bird.w * 3 / 5;
        scene.left = -flappy_columns(&scene, FIX(spare));
    }
    return scene;
}

int flappy_dots(int pixels, fix dot)
{
    return int_max(1, fix_round(fix_div(FIX(pixels), dot)));
}

void flappy_blank(const struct flappy_scene *scene, struct rect box)
{
    struct shape shape = {.box = box, .across = ROUND_RIGID, .down = ROUND_RIGID};
    surface_fill(scene->surface, shape, (struct paint){.glyph = ' '});
}

static int stage_length(int dots, fix dot)
{
    return floor_div((int64_t)dots * dot + FIX_ONE / 2, FIX_ONE);
}

int flappy_floor_y(const struct flappy_scene *scene)
{
    return scene->visible.y + stage_length(scene->floor, scene->dot.y);
}

struct point flappy_stage_point(const struct flappy_scene *scene, struct vec at)
{
    int x = stage_length(scene->left, scene->dot.x) + to_pixels(scene, at.x);
    int y = fix_floor(scene->floor * scene->dot.y - fix_mul(at.y, scene->scale));
    return (struct point){scene->visible.x + x, scene->visible.y + y};
}

int flappy_columns(const struct flappy_scene *scene, int64_t distance)
{
    /* Dropping half of the fraction first keeps the product in range for years of travel. */
    const int half_fraction = 256;
    int64_t pixels = distance / half_fraction * scene->scale / half_fraction;
    return floor_div(pixels + scene->dot.x / 2, scene->dot.x);
}

int flappy_row(const struct flappy_scene *scene, fix height)
{
    return scene->floor + floor_div(-fix_mul(height, scene->scale), scene->dot.y);
}

static int stage_centre(int index, fix dot)
{
    return floor_div((int64_t)index * dot + dot / 2, FIX_ONE);
}

struct point flappy_dot_centre(const struct flappy_scene *scene, struct point dot)
{
    return (struct point){scene->visible.x + stage_centre(dot.x, scene->dot.x),
                          scene->visible.y + stage_centre(dot.y, scene->dot.y)};
}

struct shape flappy_dot_shape(const struct flappy_scene *scene, struct rect dots)
{
    int top = stage_length(dots.y, scene->dot.y);
    struct rect box = {scene->visible.x + stage_length(dots.x, scene->dot.x),
                       scene->visible.y + top, stage_length(dots.w, scene->dot.x),
                       stage_length(rect_bottom(dots), scene->dot.y) - top};
    return (struct shape){.box = box, .across = ROUND_RIGID};
}
