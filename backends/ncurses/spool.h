/* Output on its way to the terminal. curses blocks on a full tty and spins on a non-blocking one,
 * so it writes to a file in memory instead, which is passed on as fast as the tty takes it. */
#ifndef TTYCADE_NCURSES_SPOOL_H
#define TTYCADE_NCURSES_SPOOL_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

struct spool {
    FILE *file; /* for curses */
    int tty;
    off_t sent, end; /* what lies between them is waiting */
};

bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);

/* Adds text after whatever curses has written. */
void spool_add(struct spool *spool, const char *text);
/* How many bytes are waiting, including any that curses has just written. */
size_t spool_measure(struct spool *spool);
void spool_discard(struct spool *spool);

/* Passes on as much as the tty takes. False if the terminal has gone. */
bool spool_send(struct spool *spool);
/* Whether the last spool_send left some behind. */
bool spool_is_blocked(const struct spool *spool);

#endif
