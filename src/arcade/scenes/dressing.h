/* What the screens outside a game have in common: a backdrop, a tune and a line of hints. */
#ifndef TTYCADE_ARCADE_SCENES_DRESSING_H
#define TTYCADE_ARCADE_SCENES_DRESSING_H

#include "arcade/ui/ui.h"

/* These two can be a scene's callbacks. */
void dressing_draw_backdrop(const struct scene *scene, struct surface *surface);
const char *dressing_music(const struct scene *scene);
/* The keys that work a panel, along the bottom. `escape` is what Esc does, or NULL. */
void dressing_draw_hints(const struct scene *scene, const char *escape, struct surface *surface);
/* In their place, while presses are ignored as mashing. */
void dressing_ask_for_quiet(struct surface *surface);

#endif
