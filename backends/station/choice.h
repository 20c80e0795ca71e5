/* Which display to use, of all the kinds that a station drives. A kiosk that cannot have what its
 * settings ask for makes do, first without the display's name and then without its mode. */
#ifndef TTYCADE_STATION_CHOICE_H
#define TTYCADE_STATION_CHOICE_H

#include "backends/station/screen.h"

struct screen_choice {
    struct screen_offer offer;
    struct label brief;     /* of what had to be given up; empty if nothing */
    struct failure trouble; /* the same in full, or why there is no offer */
};

/* `drivers` ends with NULL. A later one is asked only if those before it have no display. Adds to
 * the trouble that `choice` already holds. */
bool screen_choose(const struct screen_driver *const *drivers, struct screen_wish wish,
                   bool make_do, struct screen_choice *choice);
/* Drops from the wish what was refused, and notes it. False if there is nothing to drop. */
bool screen_make_do(struct screen_wish *wish, const struct screen_refusal *refusal,
                    struct screen_choice *choice);

#endif
