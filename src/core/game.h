/* A game is this table of callbacks over one pointer-free state struct. It steps 60 times a
 * second, in a world whose size does not depend on the screen. Menus, pausing, control hints,
 * the end panel and scores are the arcade's job. */
#ifndef TTYCADE_CORE_GAME_H
#define TTYCADE_CORE_GAME_H

#include <stddef.h>

#include "core/cue.h"
#include "core/input.h"
#include "core/label.h"
#include "core/surface.h"

enum level {
    LEVEL_EASY,
    LEVEL_NORMAL,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_COUNT,
};

struct game_setup {
    uint32_t seed;
    int people; /* they take the first seats; with none, bots give a demonstration */
    enum level level;
    bool classic; /* the older rules, in a game that has them */
};

/* What the arcade tells a game's view. It draws hints over the bottom line of text, and a pause
 * button one finger square in the top right corner. */
struct game_view {
    bool preview;     /* `visible` is a small window in the menu: show the action, and no scores */
    bool calm;        /* no flashes or shake */
    bool thumb_strip; /* TOUCH_STICK buttons are along the bottom: keep two fingers' height clear */
    int best;         /* the points at the top of the score table */
};

/* What a game tells the arcade. */
struct game_report {
    int people; /* now seated */
    int score[MAX_PLAYERS];
    const char *music; /* the tune to be playing, or NULL */
    bool decided;      /* too late to join, though it may not be over */
    bool over;         /* ended, and done with its closing animation */

    /* Once it is over: */
    struct label headline;      /* up to 14 large letters */
    struct label detail;        /* up to 32 small ones */
    const struct sprite *badge; /* a medal or cup of up to 40x40, anchored at its centre, or NULL */
    const struct ramp *badge_tint;
    int points; /* for the score table, higher first; 0 stays out of it */
    int ticks;  /* breaks ties there, lower first; 0 where time is not a merit */
};

/* Takes a game's own keys for --trace. */
struct tracer {
    void (*count)(struct tracer *, const char *key, int value);
    void (*position)(struct tracer *, const char *key, struct vec value);
    void (*table)(struct tracer *, const char *key, const fix *values, int rows, int columns);
};

enum touch_style {
    TOUCH_AIM,   /* a finger or the mouse sets `target`; each player has a half of the screen */
    TOUCH_TAP,   /* any touch is `action`; with two players, each has a half */
    TOUCH_STICK, /* a floating stick and two buttons for each player */
};

#define RULE_LINES 6

/* How the controls should serve this game, and what to call things in the hints. */
struct control_scheme {
    enum touch_style touch;
    const char *move_verb, *action_verb, *jump_verb; /* NULL where there is no such control */

    /* Where keys have no release, one press moves for this many ticks along each axis... */
    struct point tap_ticks;
    bool buttons_halt; /* ...or until a button is pressed */

    bool turns_upright;    /* on an upright screen the world's x runs up it, and y to the right */
    bool resume_countdown; /* count 3, 2, 1 after a pause */
};

struct game {
    const char *name;              /* on the command line, in traces and in the score file */
    const char *title;             /* in capitals */
    const char *rules[RULE_LINES]; /* for the how-to-play card: up to 36 letters each */
    const char *points_name;       /* the score table's heading, in capitals */
    struct staging staging;
    struct control_scheme controls;
    size_t state_size;

    /* Sets every byte of the state. */
    void (*start)(void *state, const struct game_setup *setup);
    /* Fills in the records of the seats that bots hold, and changes only the bots' memory. */
    void (*play_bots)(void *state, struct game_input *input);
    /* Still called once the game is over, so that the scene lives on behind the end panel. */
    void (*step)(void *state, const struct game_input *input, struct cues *cues);
    void (*draw)(const void *state, const struct game_view *view, struct surface *surface);
    /* The report arrives zeroed. */
    void (*report)(const void *state, struct game_report *report);
    void (*trace)(const void *state, struct tracer *tracer);
    /* TOUCH_AIM only: the place in the world that is drawn at a stage position. */
    struct vec (*locate)(const struct viewport *view, struct vec stage);
};

#endif
