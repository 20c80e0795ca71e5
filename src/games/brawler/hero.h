/* Turns a player's presses into a hero's moves. Nothing needs a chord or a held button: a press
 * waits a moment for the hero to be free, and a jump keeps the way he was walking. */
#ifndef TTYCADE_BRAWLER_HERO_H
#define TTYCADE_BRAWLER_HERO_H

#include "games/brawler/state.h"

/* Notes the presses. Called in hit-stop too, when nothing else happens to the hero. */
void brawler_queue_presses(struct player *player, const struct player_input *input);
void brawler_step_hero(struct brawl *brawl, int seat, const struct player_input *input,
                       struct cues *cues);
/* What the punch button would do, on the ground. */
enum move brawler_next_attack(const struct brawl *brawl, int seat);

#endif
