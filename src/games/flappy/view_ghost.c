/* The day's best run. It flies ahead of the birds, where it is never taken for one of them, and
 * behind the pipes, so that it hides nothing that matters. It stays where that run ended. */
#include "data/flappy/ghost.h"
#include "games/flappy/course.h"
#include "games/flappy/scene.h"

#define LEAD 130
#define RIPPLE_TICKS 12
#define GHOST_CLEARING ((struct size){30, 26})

bool flappy_has_ghost(const struct flappy_scene *scene)
{
    return scene->view->daily.ghost != NULL && scene->view->daily.ghost->count > 0;
}

static fix height_at(const struct ghost *ghost, int64_t along)
{
    int before = (int)(along / FIX(GHOST_STRIDE));
    int after = int_min(before + 1, ghost->count - 1);
    fix part = (fix)(along % FIX(GHOST_STRIDE)) / GHOST_STRIDE;
    int low = int_min(ghost->height[before], flappy_tuning.sky);
    int high = int_min(ghost->height[after], flappy_tuning.sky);
    return FIX(low) + (high - low) * part;
}

static const struct sprite *sprite_of(const struct flappy_scene *scene, bool has_stopped)
{
    static const struct sprite *const frames[][3] = {
        {&art_flappy_ghost_1, &art_flappy_ghost_2, &art_flappy_ghost_stopped},
        {&art_flappy_tall_ghost_1, &art_flappy_tall_ghost_2, &art_flappy_tall_ghost_stopped},
    };
    return frames[scene->tall][has_stopped ? 2 : scene->game->tick / RIPPLE_TICKS % 2];
}

void flappy_draw_ghost(const struct flappy_scene *scene)
{
    if (!flappy_has_ghost(scene)) {
        return;
    }
    const struct ghost *ghost = scene->view->daily.ghost;
    int64_t flown = flappy_flown(scene->game);
    int64_t along = flown + FIX(flappy_tuning.bird_x[flappy_is_race(scene->game)] + LEAD);
    int64_t end = (int64_t)(ghost->count - 1) * FIX(GHOST_STRIDE);
    bool has_stopped = along >= end;
    along = has_stopped ? end : along;
    if (along - flown < -FIX(flappy_tuning.pipe_spacing)) {
        return;
    }
    struct point at =
        flappy_stage_point(scene, (struct vec){(fix)(along - flown), height_at(ghost, along)});
    flappy_blank(scene, rect_around(at, GHOST_CLEARING.w, GHOST_CLEARING.h));
    surface_sprite(scene->surface, sprite_of(scene, has_stopped), at, (struct sprite_style){0});
}
