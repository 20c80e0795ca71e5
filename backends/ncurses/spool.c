#include "backends/ncurses/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Far more than is ever used. Pages that are never touched cost nothing. */
#define MOST_BYTES_PER_CELL 96
#define ROOM_FOR_MODES 8192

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
    free(spool->bytes);
}

bool spool_reserve(struct spool *spool, int cells)
{
    size_t capacity = (size_t)cells * MOST_BYTES_PER_CELL + ROOM_FOR_MODES;
    if (capacity <= spool->capacity) {
        return true;
    }
    char *bytes = realloc(spool->bytes, 2 * capacity);
    if (bytes == NULL) {
        return false;
    }
    spool->bytes = bytes;
    spool->capacity = capacity;
    return true;
}

void spool_add(struct spool *spool, const char *text)
{
    size_t length = strnlen(text, spool->capacity - spool->length);
    memcpy(spool->bytes + spool->length, text, length);
    spool->length += length;
}

void spool_collect(struct spool *spool)
{
    int file = fileno(spool->file);
    char *raw = spool->bytes + spool->capacity;
    size_t written = (size_t)lseek(file, 0, SEEK_CUR);
    ssize_t count = pread(file, raw, written < spool->capacity ? written : spool->capacity, 0);
    spool->length += squeeze(&spool->squeezer, raw, count > 0 ? (size_t)count : 0,
                             spool->bytes + spool->length, spool->capacity - spool->length);
    lseek(file, 0, SEEK_SET);
}

static void empty(struct spool *spool)
{
    spool->length = 0;
    spool->sent = 0;
    spool->blocked = false;
}

void spool_discard(struct spool *spool)
{
    lseek(fileno(spool->file), 0, SEEK_SET);
    spool->squeezer = (struct squeezer){0};
    empty(spool);
}

bool spool_send(struct spool *spool)
{
    ssize_t count = write(spool->tty, spool->bytes + spool->sent, spool->length - spool->sent);
    spool->sent += count > 0 ? (size_t)count : 0;
    spool->blocked = true;
    if (spool->sent == spool->length) {
        empty(spool);
    }
    return count >= 0 || errno == EAGAIN || errno == EINTR;
}
