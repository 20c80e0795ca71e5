/* The four opponents. Each sees the puck as it was a moment ago, guesses the rest, and drags its
 * mallet as a finger would. */
#ifndef TTYCADE_HOCKEY_BOT_H
#define TTYCADE_HOCKEY_BOT_H

#include "games/hockey/state.h"

struct opponent {
    const char *name, *style;
    fix speed;
    int reaction_ticks;
    int aim_error, guard_error; /* at worst, in units */
    int bank_percent;
    fix takes_up_to;  /* the fastest puck that it goes after instead of blocking */
    bool reads_banks; /* it allows for a bounce off a side wall */
    bool picks_side;  /* it shoots for the side of the goal that is open */
};

extern const struct opponent opponents[LEVEL_COUNT];

void bot_start(struct bot *bot, enum level level, uint32_t seed);
struct player_input bot_play(struct hockey *hockey, int player);

#endif
