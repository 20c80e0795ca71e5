/* Output on its way to the terminal. It grows to hold a whole frame, which is passed on as the tty
 * takes it. If it cannot grow it fails for good, and sends no part of what it holds. */
#ifndef TTYCADE_TTY_SPOOL_H
#define TTYCADE_TTY_SPOOL_H

#include <stdbool.h>
#include <stddef.h>

/* Several times the worst frame of the largest window. */
#define SPOOL_LIMIT ((size_t)64 << 20)
#define SPOOL_LONGEST_PRINT 127

/* Zeroed, it can be added to. */
struct spool {
    int tty;
    char *bytes;
    size_t capacity, length, sent;
    bool blocked; /* the last spool_send left some behind */
    bool failed;  /* some output was lost; a writer that loses its own sets this too */
};

bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);

void spool_add(struct spool *spool, const char *text);
void spool_add_bytes(struct spool *spool, const char *bytes, size_t count);
/* For a control sequence, of up to SPOOL_LONGEST_PRINT bytes. */
void spool_print(struct spool *spool, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void spool_discard(struct spool *spool);
/* Passes on as much as the tty takes. False if the terminal has gone, or the spool has failed. */
bool spool_send(struct spool *spool);

#endif
