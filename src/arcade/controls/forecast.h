/* Where a finger will be when its panel next reports, going by the reports so far. Positions are
 * in the game's units. */
#ifndef TTYCADE_ARCADE_CONTROLS_FORECAST_H
#define TTYCADE_ARCADE_CONTROLS_FORECAST_H

#include "core/event.h"

/* Devices send only changes, so a longer gap than this was a rest, not the time between reports. */
#define LONGEST_INTERVAL ((microseconds)55 * MICROSECONDS_PER_MS)
#define USUAL_INTERVAL ((microseconds)25 * MICROSECONDS_PER_MS)
#define REMEMBERED_GAPS 6

struct sighting {
    struct vec at;
    microseconds time;
    struct vec heading; /* its last real step */
    bool moving;
    fix lead;                  /* how far it is expected to go on that way */
    int gaps[REMEMBERED_GAPS]; /* between reports, in microseconds, newest first; 0 if unknown */
};

struct forecast {
    struct sighting previous, latest;
};

/* Forgets the last finger, but not how often the panel reports. */
void forecast_land(struct forecast *forecast, struct vec at, microseconds time);
void forecast_report(struct forecast *forecast, struct vec at, microseconds time);

/* How long the next report may take. */
microseconds forecast_interval(const struct forecast *forecast);
struct vec forecast_place(const struct forecast *forecast);
/* Whether the finger has yet to be seen as far along as this. */
bool forecast_is_ahead(const struct forecast *forecast, struct vec at);

#endif
