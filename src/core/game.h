/* A game is this table of callbacks over one state struct, which has neither pointers nor padding.
 * It steps 60 times a second, in a world whose size does not depend on the screen. Who sits where
 * is the match's job, and menus, pausing, hints, the end panel and scores are the arcade's. */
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
    LEVEL_MASTER, /* only in a game that has a `master_needs` */
    ALL_LEVELS,
};

/* The levels that every game has. */
#define LEVEL_COUNT LEVEL_MASTER

#define MAX_STATE_SIZE 4096
#define MAX_VARIANTS 6
#define MAX_OPTIONS 3
#define MAX_OPTION_VALUES 6
#define RULE_LINES 6
#define MAX_AWARDS 24
#define MAX_LESSONS 10
#define LESSON_LINES 2
#define MAX_MOVERS 32

/* One way to play a game. */
struct variant {
    const char *name;              /* on the command line, in settings, traces and the score file */
    const char *summary;           /* for the menu: up to 36 letters */
    const char *rules[RULE_LINES]; /* for the how-to-play card: up to 36 letters each */
    int least_players;             /* bots make up the number */
    int most_people;
    const char *points_name; /* what it is ranked by, in capitals; NULL if it has no score tables */
    /* If the date decides its course, what a point is there: "pipe". The arcade then gives it the
     * date as its seed, and keeps each day's best run. It ignores the level. */
    const char *daily_point;
    /* What makes no difference to it, and so does not split its score table. */
    bool ignores_level;
    const char *ignored_option;
};

/* Something about a game that a player can choose. Names are lower case letters, digits and '_'. */
struct game_option {
    const char *name;
    const char *values[MAX_OPTION_VALUES + 1]; /* the default first, and NULL after the last */
    const char *meanings[MAX_OPTION_VALUES]; /* of each, for the menu: up to 36 letters, or NULL */
    bool changes_difficulty;                 /* so each value has its own score tables */
    const char *section; /* its place in the settings, if that is not the game's own section */
};

/* Something that a player earns once and keeps: a trophy for a feat, or, with a picture of its own,
 * a medal or an opponent who has been beaten. */
struct award {
    const char *name;  /* in the progress file, so it never changes: as an option's name */
    const char *title; /* up to 14 capitals */
    const char *how;   /* what to do to earn it: up to 36 letters */
    const struct sprite *sprite; /* as a report's badge; NULL for a trophy */
    const struct ramp *tint;
    bool is_secret; /* it would give LEVEL_MASTER away */
};

/* A set of one game's awards: bit n is the nth of its list. */
typedef uint32_t award_set;

static inline bool award_set_has(award_set awards, int award)
{
    return (awards >> award & 1) != 0;
}

enum lesson_devices {
    LESSON_FOR_ALL,
    LESSON_FOR_BUTTONS,  /* keys and pads */
    LESSON_FOR_POINTERS, /* fingers and the mouse */
};

/* A page of the help. The game sets the scene and its bot shows the move, round and round, while
 * the arcade names and lights the controls that the bot is using. */
struct lesson {
    const char *title;              /* up to 14 capitals */
    const char *text[LESSON_LINES]; /* up to 36 letters each. It names no key */
    int ticks;                      /* of the loop */
    enum lesson_devices devices;
};

struct game_setup {
    uint32_t seed;
    int variant;
    int option[MAX_OPTIONS]; /* which value each has */
    enum level level;
    struct seating seating;
    int tally[MAX_PLAYERS]; /* the games that each of two people has won at this sitting */
    int lesson;             /* 0 in play, else one more than the one that the first seat shows */
};

#define GHOST_STRIDE 16
#define GHOST_LENGTH 8192

/* A run on a daily course, as its height every GHOST_STRIDE units along the way. It holds no
 * inputs, so it means the same however the game is tuned. */
struct ghost {
    int count;
    int16_t height[GHOST_LENGTH];
};

struct daily_view {
    const char *date;          /* NULL unless a daily course is being played */
    const struct ghost *ghost; /* the best run on it so far, which may be empty; or NULL */
    int streak;                /* days in a row, or 0 */
};

/* What the arcade tells a game's view. It draws hints and banners over the bottom line of text, and
 * a pause button one finger square in the top right corner. In a TOUCH_AIM game that would be in
 * someone's half, so it is at the edge between the halves: at the top, or upright on the right. */
struct game_view {
    int viewer;       /* the seat whose eyes it is drawn for; of two at one screen, the first */
    bool preview;     /* `visible` is a small window in the menu: show the action, and no scores */
    bool calm;        /* no flashes or shake */
    bool thumb_strip; /* TOUCH_STICK buttons are along the bottom: keep two fingers' height clear */
    bool by_touch;    /* the player is using a touchscreen */
    bool facing;      /* the other seat's person looks on from the top edge of a flat screen */
    bool apart;       /* the other seat's person is at another machine */
    int corner_width; /* of the buttons in the corner, where that is more than a finger */
    int best;         /* the points at the top of the score table */
    award_set awards; /* those that the player holds */
    struct daily_view daily;
};

#define MAX_GAME_CHOICES 4

/* A thing in a game's picture that can be tapped or clicked. The game then hears of the action
 * button, with an aim that begins at `target`. */
struct game_choice {
    struct rect box; /* on the stage */
    struct vec target;
};

/* What the end panel offers before a retry. */
struct next_game {
    struct label label; /* up to 16 capitals; empty if trying again is the natural thing */
    int variant;
    enum level level;
};

/* What a game tells the arcade. */
struct game_report {
    int score[MAX_PLAYERS];
    const char *music;             /* the tune to be playing, or NULL */
    bool seat_locked[MAX_PLAYERS]; /* just now it can be neither filled nor emptied */
    bool over;                     /* ended, and done with its closing animation */
    award_set awards;              /* those that people have earned so far in this game */
    /* On a daily course: how far along it each player is, and how high. 0 unless under way. */
    struct point on_course[MAX_PLAYERS];

    /* Once it is over: */
    struct label headline;      /* up to 14 large letters */
    struct label detail;        /* up to 32 small ones */
    const struct sprite *badge; /* a medal or cup of up to 40x40, anchored at its centre, or NULL */
    const struct ramp *badge_tint;
    int points[MAX_PLAYERS];  /* for the score table, higher first; 0 stays out of it */
    int ticks;                /* breaks ties there, lower first; 0 where time is not a merit */
    bool coop;                /* two players earned them side by side */
    const char *why_unranked; /* up to 36 letters, for a win that gets no points; or NULL */
    int tally[MAX_PLAYERS];   /* the setup's, with this game counted */
    struct next_game next;
};

/* Takes a game's own keys for --trace. */
struct tracer {
    void (*count)(struct tracer *, const char *key, int value);
    void (*counts)(struct tracer *, const char *key, const int *values, int count);
    void (*truth)(struct tracer *, const char *key, bool value);
    void (*word)(struct tracer *, const char *key, const char *value); /* with no control codes */
    void (*pair)(struct tracer *, const char *key, int count, const char *word);
    void (*position)(struct tracer *, const char *key, struct vec value);
    void (*table)(struct tracer *, const char *key, const fix *values, int rows, int columns);
};

/* The coordinates in a state that should glide, not jump, when a replay corrects them. */
struct movers {
    fix *coordinate[MAX_MOVERS];
    int count;
    fix longest_glide; /* what has moved further was put there afresh */
};

enum touch_style {
    TOUCH_AIM,   /* a finger or the mouse sets `target`; each player has a half of the screen */
    TOUCH_TAP,   /* any touch is `action`; with two players, each has a half */
    TOUCH_STICK, /* a floating stick and two buttons for each player */
};

/* How the controls should serve this game, and what to call things in the hints. */
struct control_scheme {
    enum touch_style touch;
    const char *move_verb, *action_verb, *jump_verb; /* NULL where there is no such control */

    /* Where keys have no release, one press moves for this many ticks along each axis... */
    struct point tap_ticks;
    bool buttons_halt; /* ...or until a button is pressed */

    /* On an upright screen the viewer's end is at the bottom: for the first seat the world's x runs
     * up the screen and y to the right, and for the second the other way. */
    bool turns_upright;
    bool resume_countdown; /* count 3, 2, 1 after a pause */
};

struct game {
    const char *name;  /* on the command line, in settings, traces and the score file */
    const char *title; /* in capitals */
    struct variant variants[MAX_VARIANTS]; /* the default first */
    struct game_option options[MAX_OPTIONS];
    struct award awards[MAX_AWARDS];
    award_set master_needs; /* the menu offers LEVEL_MASTER to someone who holds all of these */
    struct staging staging;
    struct lesson lessons[MAX_LESSONS];
    struct control_scheme controls;
    size_t state_size; /* up to MAX_STATE_SIZE */

    /* Sets every byte of the state. */
    void (*start)(void *state, const struct game_setup *setup);
    /* The match has put someone else in a seat. In a locked one, a bot takes over from a person. */
    void (*reseat)(void *state, int seat, enum occupant occupant, struct cues *cues);
    /* A bot's input for this tick. It changes only that bot's memory. */
    struct player_input (*play_bot)(void *state, int seat);
    /* Still called once the game is over, so that the scene lives on behind the end panel. */
    void (*step)(void *state, const struct game_input *input, struct cues *cues);
    void (*draw)(const void *state, const struct game_view *view, struct surface *surface);
    /* The report arrives zeroed. */
    void (*report)(const void *state, struct game_report *report);
    void (*trace)(const void *state, struct tracer *tracer);
    /* For TOUCH_AIM, or to let a mouse steer: the place in the world that is drawn at a stage
     * position. */
    struct vec (*locate)(const struct viewport *view, int viewer, struct vec stage);
    /* Optional, for network play. It gives the same list for every state. */
    void (*list_movers)(void *state, struct movers *movers);
    /* Optional, for a preview that pictures the levels. False if none is at this stage position. */
    bool (*level_at)(const void *state, const struct game_view *view, const struct viewport *window,
                     struct point stage, enum level *level);
    /* Optional. Returns how many there are just now. The view has no best, awards or daily. */
    int (*list_choices)(const void *state, const struct game_view *view,
                        const struct viewport *window,
                        struct game_choice choices[MAX_GAME_CHOICES]);
};

void movers_add(struct movers *movers, fix *coordinate);
void movers_add_place(struct movers *movers, struct vec *place);

int game_variant_count(const struct game *game);
int game_option_count(const struct game *game);
/* The index of its daily variant, or -1. */
int game_daily_variant(const struct game *game);
int game_level_count(const struct game *game);
int game_award_count(const struct game *game);
int game_lesson_count(const struct game *game);
int option_value_count(const struct game_option *option);

#endif
