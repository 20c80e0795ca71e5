/* What the parts of the bot share. They all think as player 1, defending x = 0. */
#ifndef TTYCADE_HOCKEY_OUTLOOK_H
#define TTYCADE_HOCKEY_OUTLOOK_H

#include "games/hockey/opponents.h"
#include "games/hockey/state.h"

#define BOT hockey_tuning.bot

/* What a bot believes just now. */
struct outlook {
    const struct hockey *hockey;
    const struct opponent *skill;
    struct bot *bot;
    struct body puck;
    struct vec self, rival;
    const struct journey *shot;
    bool is_rivals_shot;
    bool knows_shot; /* so it makes no mistake */
    bool is_wary;    /* it has been beaten this way before, and so goes to meet the puck */
};

/* What it wants of its mallet. */
struct intent {
    struct vec place;
    bool strikes;
    int aim;
};

/* bot_guard.c */
struct intent hockey_bot_guard(const struct outlook *outlook);

/* bot_dodge.c */
/* `place`, or else one from which it will not knock a missed shot into its own goal. */
struct vec hockey_bot_dodge(const struct outlook *outlook, struct vec place);

/* bot_attack.c */
struct intent hockey_bot_attack(const struct outlook *outlook);
/* A strike at a puck that is coming fast, or else nothing. */
struct intent hockey_bot_counter(const struct outlook *outlook);
/* The next place on the way to `goal` that keeps clear of the puck. */
struct vec hockey_bot_skirt(const struct outlook *outlook, struct vec goal);

#endif
