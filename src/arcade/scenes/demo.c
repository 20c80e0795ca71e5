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

static struct game_view view_of(const struct demo *demo, bool preview)
{
    return (struct game_view){
        .preview = preview,
        .calm = !demo->preferences->current.flashes,
        .awards = demo->progress != NULL ? progress_of(demo->progress, demo->match.game) : 0,
    };
}

static struct viewport narrowed(struct viewport whole, struct rect window, bool preview)
{
    whole.visible = window;
    whole.upright = preview ? window.h > window.w : whole.upright;
    return whole;
}

bool demo_level_at(const struct demo *demo, struct viewport view, struct rect window,
                   struct point stage, enum level *level)
{
    const struct game *game = demo->match.game;
    struct game_view preview = view_of(demo, true);
    view = narrowed(view, window, true);
    return game->level_at != NULL &&
           game->level_at(demo->match.now.state, &preview, &view, stage, level);
}

static void draw_in(const struct demo *demo, struct rect window, bool preview,
                    struct surface *surface)
{
    struct viewport whole = surface->view;
    struct game_view view = view_of(demo, preview);
    surface->view = narrowed(whole, window, preview);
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
