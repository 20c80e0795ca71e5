/* Bots playing the real games, for the menu's preview and for attract mode. */
#ifndef TTYCADE_ARCADE_SCENES_DEMO_H
#define TTYCADE_ARCADE_SCENES_DEMO_H

#include "arcade/progress/progress.h"
#include "arcade/seeds.h"
#include "arcade/settings/preferences.h"
#include "match/match.h"

struct demo {
    const struct preferences *preferences;
    const struct progress *progress; /* or NULL */
    struct seeds *seeds;
    struct match match;
};

/* Plays a game, by its index, as the settings have it. If that is playing already, it goes on. */
void demo_show(struct demo *demo, int game);
/* One that ends starts again. `cues` may be NULL. */
void demo_tick(struct demo *demo, struct cues *cues);
/* In a small window, with no scores. */
void demo_draw_preview(const struct demo *demo, struct rect window, struct surface *surface);
/* False unless that preview pictures a level at this stage position. */
bool demo_level_at(const struct demo *demo, struct viewport view, struct rect window,
                   struct point stage, enum level *level);
/* As it is played, on a screen of that size. */
void demo_draw(const struct demo *demo, struct rect window, struct surface *surface);

#endif
