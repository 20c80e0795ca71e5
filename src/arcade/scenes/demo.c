/* Bots playing the real games, for the menu's preview and for attract mode. */
#include "arcade/arcade.h"

void demo_start(struct arcade *arcade, const struct game *game)
{
    struct game_setup setup = {.seed = rng_next(&arcade->rng),
                               .level = (enum level)arcade->settings.level,
                               .classic = arcade->settings.classic_table};
    session_start(&arcade->demo, game, setup);
}

void demo_tick(struct arcade *arcade, bool audible)
{
    struct cues unheard = {0};
    if (arcade->demo.report.over) {
        demo_start(arcade, arcade->demo.game);
    }
    session_step(&arcade->demo, (struct game_input){0}, audible ? &arcade->cues : &unheard);
}

void demo_draw(const struct arcade *arcade, const struct rect *window, struct surface *surface)
{
    struct viewport whole = surface->view;
    struct game_view view = {.preview = window != NULL, .calm = !arcade->settings.flashes};
    if (window != NULL) {
        surface->view.visible = *window;
        surface->view.upright = window->h > window->w;
        surface_clip(surface, *window);
    }
    arcade->demo.game->draw(arcade->demo.state, &view, surface);
    surface->view = whole;
    surface_clip(surface, whole.visible);
    surface_shake(surface, (struct point){0, 0});
}
