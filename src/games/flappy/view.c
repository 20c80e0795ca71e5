#include "games/flappy/view.h"

#include "games/flappy/scene.h"

#define SHAKE_TICKS 12

static struct point jolt(const struct flappy *game)
{
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        const struct bird *bird = &game->birds[seat];
        int left = SHAKE_TICKS - (game->tick - bird->crashed);
        if (bird_has_crashed(bird) && left > 0) {
            return (struct point){(left / 2 % 2 == 0 ? 1 : -1) * (left + 3) / 4, 0};
        }
    }
    return (struct point){0, 0};
}

void flappy_draw(const struct flappy *game, const struct game_view *view, struct surface *surface)
{
    struct flappy_scene scene = flappy_frame_scene(game, view, surface);
    flappy_draw_backdrop(&scene);
    flappy_draw_ghost(&scene);
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        flappy_clear_round_bird(&scene, seat);
    }
    /* Only what stands in front of the backdrop shakes, so no bare edge ever shows. */
    surface_shake(surface, view->calm ? (struct point){0, 0} : jolt(game));
    flappy_draw_pipes(&scene);
    surface_shake(surface, (struct point){0, 0});
    flappy_draw_ground(&scene);
    if (!view->preview) {
        flappy_draw_sign(&scene);
        flappy_draw_scores(&scene);
    }
    for (int seat = seating_end(game->seating) - 1; seat >= seating_first(game->seating); seat--) {
        flappy_draw_bird(&scene, seat);
    }
}
