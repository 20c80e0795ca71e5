/* All that the games share. The arcade is always in one scene; it hands that scene the events
 * and ticks, and works and draws the buttons that the scene lays out. */
#ifndef TTYCADE_ARCADE_H
#define TTYCADE_ARCADE_H

#include "arcade/controls/controls.h"
#include "arcade/controls/fingers.h"
#include "arcade/kiosk.h"
#include "arcade/notices.h"
#include "arcade/scenes/scenes.h"
#include "arcade/scores.h"
#include "arcade/session.h"
#include "arcade/settings/settings.h"
#include "core/rng.h"
#include "sound/sound.h"

/* What the command line asks of this run. */
struct plan {
    const struct game *game; /* to start at once, or NULL */
    uint32_t seed;
    bool seeded; /* every game gets that same seed */
    bool kiosk, mute, test_input, calibrate;
};

struct arcade {
    /* These are set before arcade_open. */
    char folder[PATH_MAX];    /* for scores and choices */
    struct settings filed;    /* as the settings files have them */
    struct settings standing; /* with the remembered choices and the command line */
    struct notices notices;

    struct plan plan;
    struct backend *backend;
    struct settings settings; /* in force: in a kiosk, with what the visitor has switched */
    struct scores scores;
    struct rng rng;
    struct cues cues;
    microseconds now;
    bool asleep, quit;

    const struct scene *scene;
    const struct scene *came_from;
    int scene_ticks;
    struct layout layout;
    int focus;
    microseconds deaf_until;
    enum device device; /* last used */
    struct fingers fingers;

    struct session play, demo;
    struct controls controls;
    struct kiosk kiosk;
    struct scene_memory memory;
};

/* It needs arcade_close even after a failure. */
bool arcade_open(struct arcade *arcade, struct backend *backend, struct plan plan,
                 struct failure *failure);
void arcade_close(struct arcade *arcade);
void arcade_event(struct arcade *arcade, const struct event *event);
void arcade_tick(struct arcade *arcade, microseconds now);
const struct layout *arcade_lay_out(struct arcade *arcade);
struct surface *arcade_draw(struct arcade *arcade);
struct sound_wish arcade_sound(const struct arcade *arcade);
bool arcade_is_paused(const struct arcade *arcade);
/* Ticks would change nothing. */
bool arcade_is_still(const struct arcade *arcade);

/* For the scenes: */
void arcade_go(struct arcade *arcade, const struct scene *scene);
void arcade_cue(struct arcade *arcade, const char *name);
/* Ignores presses for a moment, so that one meant for the last screen does not work this one. */
void arcade_ignore_presses(struct arcade *arcade);
/* After a setting was changed in a menu: makes it last, unless a kiosk's visitor did it. */
void arcade_chose(struct arcade *arcade, const struct setting *setting);
/* Makes it last in any case. False if it could not be saved. */
bool arcade_keep(struct arcade *arcade, const struct setting *setting);
/* Gives notice of a save or load of the scores that did not go cleanly. */
void arcade_note_scores(struct arcade *arcade, enum store_result result,
                        const struct failure *failure);
const struct game *arcade_selected_game(const struct arcade *arcade);
/* The first game on offer from this index on, going round. */
int arcade_offered_game(const struct arcade *arcade, int from);

#endif
