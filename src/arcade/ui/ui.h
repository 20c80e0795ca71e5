/* What every scene stands on. It hands the stack its events and ticks, and works and draws the
 * widgets that the top scene lays out. */
#ifndef TTYCADE_ARCADE_UI_H
#define TTYCADE_ARCADE_UI_H

#include "arcade/controls/bindings.h"
#include "arcade/controls/device.h"
#include "arcade/controls/repeats.h"
#include "arcade/ui/scene.h"
#include "arcade/ui/taps.h"

struct ui {
    struct backend *backend;
    const struct bindings *bindings;
    bool locked; /* the public has no way out */
    bool asleep, quit;
    bool may_quit; /* Q came again: it quits, unless that turns out to have been a repeat */
    bool deaf_to_mashing;

    struct scene_stack stack;
    struct layout layout;
    struct taps taps;
    struct device device; /* last used */
    struct repeats repeats;
    struct vec pointed_at; /* by the finger or click that last landed on a widget */
    struct cues cues;
    microseconds now;
    microseconds deaf_until;
    microseconds pressed_at;
    microseconds mashing_until;             /* till then, the second button does not go back */
    const struct scene_type *start_held_in; /* or NULL */
    int exit_status;
};

void ui_event(struct ui *ui, const struct event *event);
void ui_tick(struct ui *ui, microseconds now);
const struct layout *ui_lay_out(struct ui *ui);
struct surface *ui_draw(struct ui *ui);
/* The tune to be playing, or NULL. */
const char *ui_music(const struct ui *ui);

/* For the scenes: */
void ui_cue(struct ui *ui, const char *name);
/* Closes everything above the menu. */
void ui_go_home(struct ui *ui);
/* Ignores presses for a moment, so that one meant for the last screen does not work this one. */
void ui_ignore_presses(struct ui *ui);
/* The same, and the second button goes back only once the presses have stopped. With `all`, nothing
 * but the ways out works till then. */
void ui_ignore_mashing(struct ui *ui, bool all);
void ui_allow_mashing(struct ui *ui);
/* Whether the presses have yet to stop. */
bool ui_awaits_quiet(const struct ui *ui);
struct abilities ui_abilities(const struct ui *ui);

#endif
