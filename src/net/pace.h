/* How one side of a match fits itself to the link: how long its records are held back, and when it
 * sits out a tick so that the other side can catch up. */
#ifndef TTYCADE_NET_PACE_H
#define TTYCADE_NET_PACE_H

#include <stdbool.h>

#include "core/fixed.h"

#define LONGEST_DELAY 3
/* At most one tick in this many is sat out: 1.5%. */
#define YIELD_SPACING 67

/* All zeros is a start. */
struct pace {
    fix excess_lead; /* ours over theirs, averaged: twice the ticks by which we are ahead */
    int ticks_since_yield;
};

/* In ticks, given the delay so far. */
int pace_delay(int delay, int round_trip_ms);
/* A lead is how far a side has played beyond the other's records. The link adds the same to both.
 */
void pace_note_leads(struct pace *pace, int own, int theirs);
/* Whether to sit out this tick. */
bool pace_yields(struct pace *pace);

#endif
