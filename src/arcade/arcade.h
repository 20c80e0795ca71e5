/* All that the games share, put together. The loop drives it. No scene sees it: each is opened with
 * the parts that it uses. */
#ifndef TTYCADE_ARCADE_H
#define TTYCADE_ARCADE_H

#include "arcade/controls/fingers.h"
#include "arcade/scenes/play.h"
#include "net/session.h"
#include "sound/sound.h"

/* Something that watches over every scene, as a kiosk does. It puts this first in its struct. */
struct supervisor {
    /* Before the scenes get it. `dragged`: it was a finger really moving. */
    void (*event)(struct supervisor *, const struct event *, bool dragged);
    /* Whenever the loop wakes, even while nothing ticks. Returns when it must be called next, or
     * NEVER. */
    microseconds (*look)(struct supervisor *, microseconds now);
    /* These come after the scenes'. */
    void (*tick)(struct supervisor *);
    void (*draw)(const struct supervisor *, struct surface *);
    void (*trace)(const struct supervisor *, struct tracer *);
};

struct arcade {
    struct notices notices;
    struct preferences preferences;
    struct scoreboard scoreboard;
    struct progress progress;
    struct daily daily;
    struct seeds seeds;
    struct session session;
    struct fingers fingers;
    struct supervisor *supervisor; /* or NULL */
    struct ui ui;
};

/* Readies a zeroed arcade, with the default settings. `folder` is for scores and menu choices, and
 * must outlive it. */
void arcade_init(struct arcade *arcade, const char *folder);
/* Puts the lasting settings in force, and opens the menu. */
void arcade_open(struct arcade *arcade, struct backend *backend, struct seeds seeds);
struct play_services arcade_play_services(struct arcade *arcade);

void arcade_event(struct arcade *arcade, const struct event *event);
/* Returns when it must be called next, or NEVER. */
microseconds arcade_look(struct arcade *arcade, microseconds now);
void arcade_tick(struct arcade *arcade, microseconds now);
/* Where a banner covers nothing that matters, counted as in viewport_line_y. */
int arcade_notice_line(const struct arcade *arcade);
struct surface *arcade_draw(struct arcade *arcade);
struct sound_wish arcade_sound(const struct arcade *arcade);
bool arcade_is_paused(const struct arcade *arcade);
/* Ticks would change nothing. */
bool arcade_is_still(const struct arcade *arcade);
/* A game is being shown, and it is over. */
bool arcade_is_played_out(const struct arcade *arcade);

#endif
