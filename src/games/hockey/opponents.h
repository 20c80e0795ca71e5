/* The five opponents: who they are, and how each plays. */
#ifndef TTYCADE_HOCKEY_OPPONENTS_H
#define TTYCADE_HOCKEY_OPPONENTS_H

#include "core/game.h"

#define REMARKS 3

/* The shots that it is late to see. */
enum weakness {
    WEAK_ON_OPEN_SIDE, /* the one that it has wandered from */
    WEAK_TO_BANKS,
    WEAK_TO_STRAIGHT_SHOTS,
    WEAK_ON_ONE_SIDE, /* that of low y */
    WEAK_TO_CHANGE,   /* of side, from the last shot */
};

enum special_shot {
    SPECIAL_ROLLER,   /* as softly as can be */
    SPECIAL_STRAIGHT, /* this and the rest are at full power */
    SPECIAL_FAR_BANK,
    SPECIAL_FEINT, /* it faces one corner and shoots for the other */
    SPECIAL_COPY,  /* of the last shot that it faced */
};

enum mood {
    MOOD_PLAIN,
    MOOD_GLOATING,
    MOOD_SULKING,
    MOOD_SCHEMING, /* its special shot is coming */
    MOODS,
};

struct opponent {
    const char *name, *style;
    const struct sprite *portrait, *face[MOODS];
    /* Up to 24 letters each. */
    const char *greeting, *gloats[REMARKS], *sulks[REMARKS];
    const char *hint; /* at its weakness, let slip once it is well ahead */
    const char *special_name;

    fix speed;
    int reaction_ticks;

    fix guard_x;
    fix guard_span;     /* how far to each side of the middle it goes to meet a shot */
    int follow_percent; /* of the puck's way across the table, while no shot is coming */
    int wander;         /* from there, at worst, in units */
    int guard_error;    /* at worst, in units */
    int bent_percent;   /* of that error, for a strike that is bent by steering */
    int stamina;        /* the shots that it faces in a rally before it tires */
    enum weakness weakness;
    int late_ticks; /* added to its reaction by such a shot, at worst */
    fix wrong_foot; /* how far it goes the wrong way meanwhile */

    fix takes_up_to;     /* the fastest puck that it goes after instead of blocking */
    int counter_percent; /* of faster ones, which it strikes straight back */
    fix gap;             /* from which it strikes, and so how hard */
    fix sloppiness;      /* how far off the line it will strike from, as the chord of the angle */
    int look_percent;    /* of shots before which it looks for an opening */
    int bank_percent;    /* of those where it has a choice */
    enum special_shot special;
    int special_every; /* so many shots */
};

extern const struct opponent hockey_opponents[ALL_LEVELS];

#endif
