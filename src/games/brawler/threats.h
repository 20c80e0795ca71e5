/* What is about to hurt someone who stands at a place, as far as the screen shows it. */
#ifndef TTYCADE_BRAWLER_THREATS_H
#define TTYCADE_BRAWLER_THREATS_H

#include "games/brawler/state.h"

struct threat {
    enum tell answer; /* TELL_NONE if the place is safe */
    enum move move;
    fix from;
    int ticks; /* until it hurts, or so */
};

/* The soonest. A wind-up goes unnoticed for its first `unseen` ticks. */
struct threat brawler_threat_at(const struct brawl *brawl, struct vec at, int unseen);

#endif
