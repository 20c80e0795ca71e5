#include "backends/ncurses/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#define CHUNK 4096

/* O_NONBLOCK on stdout would reach the shell, which shares it. Opened afresh, the tty has flags
 * of its own. After `su` only /dev/tty may be opened, and failing that, writes block. */
static int reopen_tty(void)
{
    const int flags = O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDOUT_FILENO);
    int tty = name == NULL ? -1 : open(name, flags);
    if (tty < 0 && tcgetpgrp(STDOUT_FILENO) >= 0) {
        tty = open("/dev/tty", flags);
    }
    return tty >= 0 ? tty : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

bool spool_open(struct spool *spool)
{
    *spool = (struct spool){.tty = reopen_tty()};
    spool->file = fdopen(memfd_create("ttycade-spool", MFD_CLOEXEC), "w");
    return spool->tty >= 0 && spool->file != NULL;
}

void spool_close(struct spool *spool)
{
    if (spool->file != NULL) {
        fclose(spool->file);
    }
    if (spool->tty >= 0) {
        close(spool->tty);
    }
}

void spool_add(struct spool *spool, const char *text)
{
    fputs(text, spool->file);
    fflush(spool->file);
}

size_t spool_measure(struct spool *spool)
{
    spool->end = lseek(fileno(spool->file), 0, SEEK_CUR);
    return (size_t)(spool->end - spool->sent);
}

void spool_discard(struct spool *spool)
{
    lseek(fileno(spool->file), 0, SEEK_SET);
    spool->sent = 0;
    spool->end = 0;
}

bool spool_send(struct spool *spool)
{
    for (size_t left = spool_measure(spool); left > 0;) {
        char chunk[CHUNK];
        ssize_t count = pread(fileno(spool->file), chunk, left < CHUNK ? left : CHUNK, spool->sent);
        count = count > 0 ? write(spool->tty, chunk, (size_t)count) : count;
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        spool->sent += count;
        left -= (size_t)count;
    }
    spool_discard(spool);
    return true;
}

bool spool_is_blocked(const struct spool *spool)
{
    return spool->sent < spool->end;
}
