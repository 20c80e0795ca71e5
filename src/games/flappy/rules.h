/* Flappy's state and rules. x runs right from the left of the view, and heights run up from the
 * floor. Pipes stand still on a course that the view travels along, so they cannot slide against
 * the floor. */
#ifndef TTYCADE_FLAPPY_RULES_H
#define TTYCADE_FLAPPY_RULES_H

#include "core/rng.h"
#include "games/flappy/tuning.h"

#define FLAPPY_PIPES 32 /* more than the widest window shows */
#define FLAPPY_WING_FRAMES 3

enum flappy_variant {
    FLAPPY_ENDLESS,
    FLAPPY_DAILY,
};

enum bird_phase {
    BIRD_GLIDING, /* held up until its first flap */
    BIRD_FLYING,
    BIRD_FALLING, /* it has hit a pipe */
    BIRD_DOWN,
};

enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_PLATINUM,
    MEDAL_COUNT,
};

struct bird {
    enum bird_phase phase;
    struct vec at; /* its centre */
    fix climb;     /* upward speed */
    int tilt;      /* degrees above level */
    int score;     /* pipes passed, which is also the number of the pipe ahead */

    /* The ticks at which things last happened. */
    int flapped, scored, crashed, landed;
    fix flap_height, crash_height;

    /* For trophies. */
    fix peak;       /* the highest that it has been since its last flap */
    bool32 dived;   /* in this run */
    int safe_since; /* the number of the pipe after the last that it came near to */
};

struct pipe {
    int height; /* of the middle of its gap */
    int sway_phase;
};

struct flappy {
    struct rng rng;
    enum flappy_variant variant;
    enum level level;
    struct seating seating;
    bool32 night;
    int run_up; /* from the left of the view to the first pipe, at the first flap */
    int lesson; /* as in the setup */
    int tally[MAX_PLAYERS];
    award_set awards;

    int tick;    /* the first is 1, so 0 can mean never */
    int started; /* the tick of the first flap */
    int travel;  /* ticks for which the view has moved */
    int flaps;

    struct bird birds[MAX_PLAYERS];
    struct pipe pipes[FLAPPY_PIPES]; /* pipe n is in slot n % FLAPPY_PIPES */
    int first_pipe;                  /* the number of the oldest that is kept */

    struct rng bot_rng;
};

void flappy_start(struct flappy *game, const struct game_setup *setup);
void flappy_reseat(struct flappy *game, int seat, enum occupant occupant);
void flappy_step(struct flappy *game, const struct game_input *input, struct cues *cues);

bool flappy_is_race(const struct flappy *game);
int flappy_top_score(const struct flappy *game);
/* NO_SEAT if they are level. */
int flappy_leader(const struct flappy *game);
/* The races that one of two people has won at this sitting, with this one once it is over. */
int flappy_wins(const struct flappy *game, int seat);
bool flappy_has_tally(const struct flappy *game);
struct label flappy_tally(const struct flappy *game);
int flappy_wing_frame(const struct flappy *game, const struct bird *bird);
bool flappy_is_over(const struct flappy *game);
enum medal flappy_medal(int score);
/* In capitals. */
const char *flappy_medal_name(enum medal medal);

static inline bool bird_has_crashed(const struct bird *bird)
{
    return bird->phase == BIRD_FALLING || bird->phase == BIRD_DOWN;
}

/* How far the bird moves in the next tick. Taking the speed at the middle of the tick makes the
 * arc exact: a flap rises 105, where the speed at either end would give 99 or 111. */
static inline fix bird_next_rise(const struct bird *bird)
{
    return bird->climb - flappy_tuning.gravity / 2;
}

#endif
