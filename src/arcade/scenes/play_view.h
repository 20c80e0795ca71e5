/* How the play scene looks: the game, with gamepads, buttons, hints and the countdown over it. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_VIEW_H
#define TTYCADE_ARCADE_SCENES_PLAY_VIEW_H

#include "arcade/ui/scene.h"

struct staging play_view_staging(const struct scene *scene);
void play_view_lay_out(const struct scene *scene, struct layout *layout);
void play_view_draw(const struct scene *scene, struct surface *surface);

#endif
