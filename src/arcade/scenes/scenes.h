/* The screens of the arcade. Each is a small table of callbacks, all optional but `draw`. */
#ifndef TTYCADE_ARCADE_SCENES_H
#define TTYCADE_ARCADE_SCENES_H

#include "arcade/calibration.h"
#include "arcade/controls/hints.h"
#include "arcade/scores.h"
#include "arcade/session.h"
#include "arcade/settings/settings.h"
#include "arcade/ui/layout.h"

struct scene {
    const char *name;  /* in traces. NULL: that of the game being played */
    bool admits_owner; /* a kiosk's long press works here */

    void (*enter)(struct arcade *);
    /* Gets what did not press a widget. Unless it returns true, keys go on to work the buttons. */
    bool (*event)(struct arcade *, const struct event *);
    /* Esc or the pause button. It has the type of a button's `press`, so that it can be one. */
    void (*back)(struct arcade *, int unused);
    void (*tick)(struct arcade *, microseconds now);

    struct staging (*staging)(const struct arcade *);
    void (*lay_out)(const struct arcade *, struct layout *);
    /* What lies behind the widgets. */
    void (*draw)(const struct arcade *, struct surface *);
    const char *(*music)(const struct arcade *);
    void (*trace)(const struct arcade *, struct tracer *);
};

/* What the scenes remember. */
struct scene_memory {
    int countdown; /* ticks until a resumed game moves again */

    struct score earned;                 /* by the last game that got into its table */
    struct score nameless[TABLE_LENGTH]; /* the latest since the menu, for one signing to cover */
    int nameless_count;
    int place;                   /* of the last game in its table, or 0 */
    char initials[INITIALS + 1]; /* last signed with, or empty */
    struct label typed;          /* initials or a PIN, so far */
    bool refused;

    int shown_game; /* in the score table and in attract mode */
    enum level shown_level;

    int wrong_pins;
    microseconds locked_until;
    bool erase_armed;
    struct calibration_run calibration;

    bool keys_down[KEYCODE_COUNT];
    uint32_t pad_buttons[MAX_PLAYERS];
    struct label last_press;
};

extern const struct scene menu_scene, help_scene, play_scene, pause_scene, end_scene,
    initials_scene, scores_scene, attract_scene, sleep_scene, pin_scene, owner_scene,
    calibrate_scene, input_test_scene;

/* menu.c */
void menu_open(struct arcade *arcade, int unused);
void menu_draw_backdrop(const struct arcade *arcade, struct surface *surface);
const char *menu_music(const struct arcade *arcade);
/* The keys that work a panel, along the bottom. `escape` is what Esc does, or NULL. */
void menu_draw_hints(const struct arcade *arcade, const char *escape, struct surface *surface);
/* The level's name in capitals. */
struct label menu_level_label(enum level level);

/* play.c */
void play_start(struct arcade *arcade, const struct game *game, int people);
void play_again(struct arcade *arcade, int unused);
void play_resume(struct arcade *arcade, int unused);
/* Whatever the scene, the game's controls must hear of keys and fingers that let go. */
void play_note_release(struct arcade *arcade, const struct event *event);
struct staging play_staging(const struct arcade *arcade);
void play_draw_dimmed(const struct arcade *arcade, struct surface *surface);
struct hint_context play_hint_context(const struct arcade *arcade, const struct game *game,
                                      int people);

/* demo.c */
void demo_start(struct arcade *arcade, const struct game *game);
void demo_tick(struct arcade *arcade, bool audible);
/* Fills `window`, or with NULL the screen. */
void demo_draw(const struct arcade *arcade, const struct rect *window, struct surface *surface);

/* table.c */
void scores_open(struct arcade *arcade, const struct game *game, enum level level);
void scores_lay_out_table(const struct arcade *arcade, struct layout *layout);

/* calibrate.c */
bool calibration_is_possible(const struct arcade *arcade);
/* Puts the calibration in the settings back in force. */
void calibration_restore(struct arcade *arcade);

#endif
