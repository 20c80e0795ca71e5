/* The shape of the table: where a puck and a mallet may be. */
#ifndef TTYCADE_HOCKEY_TABLE_H
#define TTYCADE_HOCKEY_TABLE_H

#include "games/hockey/state.h"

/* How a puck overlaps the table's edge. */
struct overlap {
    enum impact_kind kind; /* IMPACT_NONE if it does not */
    struct vec normal;     /* the way out */
    fix depth;
};

struct overlap hockey_wall_overlap(struct vec puck);
/* The nearest place to `at` where that player's mallet may be. */
struct vec hockey_confine_mallet(int player, struct vec at);
struct vec hockey_mallet_home(int player);
struct vec hockey_serving_spot(int player);
int hockey_half_of(struct vec at);

#endif
