/* One game being played. Its setup and the records of each tick are all that reach the game's
 * state, so any stretch of it can be run again.
 *
 * The match may run ahead on records that are only a guess. It keeps a snapshot from before each
 * such tick, and when a guess is amended it goes back there and replays. What must happen once,
 * such as a score or the end panel, follows `confirmed`. */
#ifndef TTYCADE_MATCH_H
#define TTYCADE_MATCH_H

#include "match/record.h"
#include "match/seats.h"

/* The most ticks that can be unconfirmed. */
#define MATCH_WINDOW 8

struct snapshot {
    int tick; /* how many have been played */
    struct seats seats;
    _Alignas(max_align_t) unsigned char state[MAX_STATE_SIZE];
};

struct past_tick {
    struct snapshot before;
    struct tick_records records;
    struct cues cues;  /* of the last time that it was played */
    struct cues heard; /* of all the times */
};

struct match {
    const struct game *game;
    const struct variant *variant;
    struct game_setup setup;
    int remote_seat; /* whose person is at another machine, or NO_SEAT. No game hears of it */

    struct snapshot now;
    struct game_report report; /* of `now` */
    struct game_input input;   /* that led to `now`, the bots' included */
    struct {
        int tick;
        struct seating seating;
        struct game_report report;
    } confirmed;

    struct past_tick past[MATCH_WINDOW]; /* a ring of the latest */
    int first_amended;                   /* since the last replay, or 0 */
    int furthest_tick;                   /* that has been played */
};

void match_start(struct match *match, const struct game *game, struct game_setup setup);
/* Plays the next tick and confirms it, as local play does. The records must be valid. */
void match_play(struct match *match, struct tick_records records, struct cues *cues);

/* Plays the next tick without confirming it. False, and nothing is played, if a record is not
 * valid or the window is full. */
bool match_step(struct match *match, struct tick_records records, struct cues *cues);
/* Replaces the records of a tick; the first is 1. False if one is not valid, or if the tick is
 * confirmed or has not been played. */
bool match_amend(struct match *match, int tick, struct tick_records records);
/* Goes back to the first amended tick and plays up to the present. Gives only the new cues. */
void match_replay(struct match *match, struct cues *cues);
/* Goes back to just after a tick, which is not before the confirmed one, and stays there. Cues that
 * were heard will not be given again. */
void match_rewind(struct match *match, int tick);
/* The records up to and including this tick are final. Any amended ones must have been replayed. */
void match_confirm(struct match *match, int tick);

/* Of the seats and the state after the confirmed tick: the same on every machine. */
uint64_t match_hash(const struct match *match);
/* What a tick within the window asked for, when it was last played. */
const struct cues *match_cues(const struct match *match, int tick);
bool match_can_join(const struct match *match, int seat);
/* As of the confirmed tick. */
bool match_has_local_person(const struct match *match, int seat);
/* Leaves the surface unclipped and still. */
void match_draw(const struct match *match, const struct game_view *view, struct surface *surface);
/* The same, with something else in place of the present. */
void match_draw_snapshot(const struct match *match, const struct snapshot *snapshot,
                         const struct game_view *view, struct surface *surface);

#endif
