/* Tunes some of a terminal's 256 colours to the palette, exactly. It first asks what each one is,
 * and changes them only if it is told of them all, so that it can put them back as they were. */
#ifndef TTYCADE_TTY_TUNING_H
#define TTYCADE_TTY_TUNING_H

#include "backends/tty/colours.h"
#include "backends/tty/spool.h"

#define LONGEST_COLOUR_NAME "rgba:rrrr/gggg/bbbb/aaaa"
#define LONGEST_COLOUR_CHANGE "\033]4;255;" LONGEST_COLOUR_NAME "\033\\"

/* Zeroed, it has asked nothing. */
struct tuning {
    const struct colours *colours;
    char original[PALETTE_SIZE][sizeof LONGEST_COLOUR_NAME];
    int unheard;
    /* Undoes what has been changed, if anything. A signal handler may send it. */
    char farewell[PALETTE_SIZE * sizeof LONGEST_COLOUR_CHANGE];
};

/* Starts afresh. */
void tuning_ask(struct tuning *tuning, const struct colours *colours, struct spool *spool);
/* Takes the text of any OSC answer. */
void tuning_hear(struct tuning *tuning, const char *answer);
bool tuning_is_due(const struct tuning *tuning);
void tuning_apply(struct tuning *tuning, struct spool *spool);

#endif
