/* The shape of the table: where a puck and a mallet may be. */
#ifndef TTYCADE_HOCKEY_TABLE_H
#define TTYCADE_HOCKEY_TABLE_H

#include "games/hockey/state.h"

/* In a tick in which things can meet. */
#define SWEEP_STEPS 16

#define MAX_BUMPERS 4
#define BUMPER_RADIUS FIX(28)
#define BUMPER_LAYOUTS 4

struct bumpers {
    int count;
    struct vec at[MAX_BUMPERS];
};

/* How a puck overlaps the table's edge, or a bumper. */
struct overlap {
    enum impact_kind kind; /* IMPACT_NONE if it does not */
    struct vec normal;     /* the way out */
    fix depth;
};

const struct bumpers *hockey_bumpers(const struct hockey *hockey);
struct overlap hockey_bumper_overlap(const struct hockey *hockey, struct vec at, fix radius);
struct overlap hockey_table_overlap(const struct hockey *hockey, struct vec puck);
/* Where a puck will be, if it meets nothing but flat walls. */
struct body hockey_foresee(const struct hockey *hockey, struct body puck, int ticks);
/* The puck a tick later, with posts and corners too. */
struct body hockey_coast(const struct hockey *hockey, struct body puck);
fix hockey_glide(const struct hockey *hockey);
/* The nearest place to `at` where that player's mallet may be, bumpers aside. */
struct vec hockey_confine_mallet(int player, struct vec at);
struct vec hockey_mallet_home(int player);
struct vec hockey_serving_spot(int player);
/* Whether two things are less than `distance` apart. */
bool hockey_within(struct vec one, struct vec other, fix distance);
int hockey_half_of(struct vec at);
/* Where a sound from there is heard. */
struct point hockey_bearing(struct vec at);

#endif
