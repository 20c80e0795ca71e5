/* Who sits where, as a game sees it. Only the match changes it. Whether a person is at this
 * machine is not part of it, so that every machine in a match has the same state. */
#ifndef TTYCADE_CORE_SEATING_H
#define TTYCADE_CORE_SEATING_H

#include <stdbool.h>

#define MAX_PLAYERS 2
#define NO_SEAT (-1)

enum occupant {
    OCCUPANT_NONE,
    OCCUPANT_BOT,
    OCCUPANT_GUEST, /* a person who joined during play, and may yet turn out to have been a slip */
    OCCUPANT_PERSON,
};

struct seating {
    enum occupant seat[MAX_PLAYERS];
};

static inline int other_seat(int seat)
{
    return MAX_PLAYERS - 1 - seat;
}

static inline bool seat_is_taken(struct seating seating, int seat)
{
    return seating.seat[seat] != OCCUPANT_NONE;
}

static inline bool seat_has_person(struct seating seating, int seat)
{
    return seating.seat[seat] == OCCUPANT_GUEST || seating.seat[seat] == OCCUPANT_PERSON;
}

/* People and bots. */
static inline int seating_players(struct seating seating)
{
    return seat_is_taken(seating, 0) + seat_is_taken(seating, 1);
}

static inline int seating_people(struct seating seating)
{
    return seat_has_person(seating, 0) + seat_has_person(seating, 1);
}

/* The seats that are taken run from `first` up to, but not including, `end`. There always is one.
 */
static inline int seating_first(struct seating seating)
{
    return seat_is_taken(seating, 0) ? 0 : 1;
}

static inline int seating_end(struct seating seating)
{
    return seat_is_taken(seating, 1) ? MAX_PLAYERS : 1;
}

#endif
