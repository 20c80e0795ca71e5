/* How the play scene looks: the game, with gamepads, buttons, hints and the countdown over it. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_VIEW_H
#define TTYCADE_ARCADE_SCENES_PLAY_VIEW_H

#include "arcade/scenes/play.h"

struct staging play_view_staging(const struct scene *scene);
/* What can be tapped in the game's picture. Returns how many there are. */
int play_view_choices(const struct play *play, const struct viewport *window,
                      struct game_choice choices[MAX_GAME_CHOICES]);
void play_view_lay_out(const struct scene *scene, struct layout *layout);
void play_view_draw(const struct scene *scene, struct surface *surface);

#endif
