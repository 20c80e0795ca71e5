/* A curses screen whose output is caught. curses blocks on a full tty and spins on a non-blocking
 * one, so it writes to a file in memory instead, and each frame is moved to the spool. */
#ifndef TTYCADE_NCURSES_CAPTURE_H
#define TTYCADE_NCURSES_CAPTURE_H

#include <curses.h>

#include "backends/ncurses/squeeze.h"

struct capture {
    FILE *file;
    SCREEN *screen;
    struct squeezer squeezer;
};

/* Starts curses for a zeroed struct. It must be closed even if this fails. */
bool capture_open(struct capture *capture, const char *terminal_name);
void capture_close(struct capture *capture);

/* Moves what curses has written to the spool. */
void capture_collect(struct capture *capture, struct spool *spool);
/* Drops it instead, and forgets which colours the terminal has in force. */
void capture_discard(struct capture *capture);

#endif
