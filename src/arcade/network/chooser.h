/* A host's buttons for the game, its variant, level and options. They change the same settings as
 * the menu does. */
#ifndef TTYCADE_ARCADE_NETWORK_CHOOSER_H
#define TTYCADE_ARCADE_NETWORK_CHOOSER_H

#include "arcade/scenes/play.h"
#include "net/message.h"

/* What the settings ask for, with no seed yet. A variant for one gives way to the next for two. */
struct proposal chooser_proposal(const struct play_services *services);
/* Two rows of buttons, with ids from `first_id` on. */
void chooser_lay_out(const struct proposal *proposal, int first_id, struct layout *layout);
/* `button` is an id less `first_id`. */
void chooser_press(const struct play_services *services, int button);
/* "HOCKEY: BUMPERS" */
struct label chooser_game_label(int game, int variant);

#endif
