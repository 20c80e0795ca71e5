/* Which protocol this terminal gets, and where in its window the picture goes. */
#ifndef TTYCADE_GRAPHICS_PLACEMENT_H
#define TTYCADE_GRAPHICS_PLACEMENT_H

#include "backends/tty/terminfo.h"

struct placement {
    bool by_sixel;       /* or else by the kitty graphics protocol */
    int factor;          /* 0 if the stage does not fit, or no protocol is known */
    struct size dots;    /* before they are enlarged by that */
    struct point corner; /* the cell at the top left, counted from 0 */
};

struct placement placement_in(const struct terminfo *terminfo, struct size window);
/* What the terminal surely lacks, with the cure. NULL if nothing, so far as it has answered. */
const char *placement_lack(const struct terminfo *terminfo);

#endif
