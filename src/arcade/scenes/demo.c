#include "arcade/scenes/demo.h"

#include <string.h>

static void start(struct demo *demo, const struct game *game, struct game_setup setup)
{
    setup.seed = seeds_for_demo(demo->seeds);
    match_start(&demo->match, game, setup);
}

void demo_show(struct demo *demo, int game)
{
    struct game_setup setup = preferences_setup(demo->preferences, game, 0);
    setup.seed = demo->match.setup.seed;
    if (demo->match.game != games[game] || memcmp(&setup, &demo->match.setup, sizeof setup) != 0) {
        start(demo, games[game], setup);
    }
}

void demo_tick(struct demo *demo, struct cues *cues)
{
    struct cues unheard = {0};
    if (demo->match.confirmed.report.over) {
        start(demo, demo->match.game, demo->match.setup);
    }
    match_play(&demo->match, (struct tick_records){0}, cues != NULL ? cues : &unheard);
}

static void draw_in(const struct demo *demo, struct rect window, bool preview,
                    struct surface *surface)
{
    struct viewport whole = surface->view;
    struct game_view view = {.preview = preview, .calm = !demo->preferences->current.flashes};
    surface->view.visible = window;
    surface->view.upright = preview ? window.h > window.w : whole.upright;
    surface_clip(surface, window);
    match_draw(&demo->match, &view, surface);
    surface->view = whole;
    surface_clip(surface, whole.visible);
}

void demo_draw_preview(const struct demo *demo, struct rect window, struct surface *surface)
{
    draw_in(demo, window, true, surface);
}

void demo_draw(const struct demo *demo, struct rect window, struct surface *surface)
{
    draw_in(demo, window, false, surface);
}
