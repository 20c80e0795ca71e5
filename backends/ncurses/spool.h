/* Output on its way to the terminal. curses blocks on a full tty and spins on a non-blocking one,
 * so it writes to a file in memory instead, and each frame is passed on as the tty takes it. */
#ifndef TTYCADE_NCURSES_SPOOL_H
#define TTYCADE_NCURSES_SPOOL_H

#include <stdbool.h>
#include <stdio.h>

#include "backends/ncurses/squeeze.h"

struct spool {
    FILE *file; /* for curses */
    int tty;
    struct squeezer squeezer;
    char *bytes; /* `capacity` of them, and as many again for what has yet to be squeezed */
    size_t capacity, length, sent;
    bool blocked; /* the last spool_send left some behind */
};

bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);
/* Makes room for a frame of this many cells. False, and no change, without the memory. */
bool spool_reserve(struct spool *spool, int cells);

void spool_add(struct spool *spool, const char *text);
/* Adds what curses has written. */
void spool_collect(struct spool *spool);
void spool_discard(struct spool *spool);
/* Passes on as much as the tty takes. False if the terminal has gone. */
bool spool_send(struct spool *spool);

#endif
