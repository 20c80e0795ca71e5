/* Chooses the presenter and the colours that suit this terminal, this window and this link. */
#ifndef TTYCADE_TTY_LOOKS_H
#define TTYCADE_TTY_LOOKS_H

#include "backends/tty/link.h"
#include "backends/tty/presenter.h"
#include "core/backend.h"

/* From the most bytes a frame to the fewest. Each has a row in looks.c. */
enum richness {
    RICHNESS_BLOCKS,
    RICHNESS_FULL_COLOUR,
    RICHNESS_BASIC_COLOUR,
    RICHNESS_BOLD,
    RICHNESS_BARE,
    RICHNESS_COUNT,
};

struct looks {
    const struct terminfo *terminfo;
    enum look wanted;
    struct size window;
    enum richness richness;
    enum richness affordable;             /* the most that the link carries in good time */
    int64_t too_slow_for[RICHNESS_COUNT]; /* the bytes a second at which each was given up */
    struct presenter *presenter;          /* NULL until the first fit */
};

/* False if this terminal cannot have the look that is wanted. */
bool looks_open(struct looks *looks, const struct terminfo *terminfo, enum look wanted,
                struct failure *failure);
void looks_close(struct looks *looks);
/* Chooses again, and makes the next frame a repaint. False, with errno set, on failure. */
bool looks_fit(struct looks *looks, struct size window);
/* Trades looks for speed, or back. True if it must be fitted again. */
bool looks_suit_link(struct looks *looks, struct link *link);

#endif
