/* A match being played, with its pause button, hints and touch controls. */
#ifndef TTYCADE_ARCADE_SCENES_PLAY_H
#define TTYCADE_ARCADE_SCENES_PLAY_H

#include "arcade/controls/hints.h"
#include "arcade/daily/daily.h"
#include "arcade/progress/progress.h"
#include "arcade/scores/scoreboard.h"
#include "arcade/seeds.h"
#include "arcade/settings/preferences.h"
#include "arcade/ui/ui.h"
#include "net/rollback.h"

struct play;
struct session;

/* What it takes to start a match and to keep its result. */
struct play_services {
    struct preferences *preferences;
    struct scoreboard *scoreboard;
    struct progress *progress;
    struct daily *daily;
    struct seeds *seeds;
    struct session *session;
};

/* Starts a game, by its index, as the settings have it. The device last used is the first
 * player's. */
void play_open(struct ui *ui, struct play_services services, int game);
/* Starts a match against another machine, which must be given the same valid setup, with a person
 * in each seat. The scene never hangs up by closing: only WISH_LEAVE does. */
void play_open_remote(struct ui *ui, struct play_services services, int game,
                      struct game_setup setup, struct remote *remote);
/* For the host: what both sides' WISH_REMATCH asks for, with its seed, tally and level. */
struct game_setup play_rematch_setup(struct play *play);
/* NULL if there is none on the stack. */
struct play *play_find(const struct ui *ui);
const struct match *play_match(const struct play *play);
/* NULL in a local match. */
const struct rollback *play_rollback(const struct play *play);
/* The other machine, while it is there; or NULL. */
struct remote *play_remote(const struct play *play);
/* It has a result, or is void: the two machines came to differ, and it does not count. */
bool play_is_over(const struct play *play);
bool play_is_void(const struct play *play);
struct hint_context play_hint_context(const struct play *play);

/* The awards that this match has brought for the first time. */
award_set play_new_awards(const struct play *play);

/* For the menu. It hangs up on another machine. */
void play_leave(struct play *play);
/* Takes both machines back to choosing one. */
void play_ask_for_other_game(struct play *play);

/* These close whatever is above it. With another machine, this one only asks, or stops asking. */
void play_again(struct play *play);
/* The game that the last one's report offered. */
void play_next(struct play *play);
void play_resume(struct play *play);
void play_on_alone(struct play *play);

#endif
