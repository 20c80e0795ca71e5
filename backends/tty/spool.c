#include "backends/tty/spool.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_CAPACITY 4096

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
    return spool->tty >= 0;
}

void spool_close(struct spool *spool)
{
    if (spool->tty >= 0) {
        close(spool->tty);
    }
    free(spool->bytes);
}

static bool make_room(struct spool *spool, size_t count)
{
    if (count <= spool->capacity - spool->length) {
        return true;
    }
    if (count > SPOOL_LIMIT - spool->length) {
        return false;
    }
    size_t capacity = FIRST_CAPACITY;
    while (capacity < spool->length + count) {
        capacity *= 2;
    }
    char *bytes = realloc(spool->bytes, capacity);
    if (bytes == NULL) {
        return false;
    }
    spool->bytes = bytes;
    spool->capacity = capacity;
    return true;
}

void spool_add_bytes(struct spool *spool, const char *bytes, size_t count)
{
    spool->failed = spool->failed || !make_room(spool, count);
    if (!spool->failed && count > 0) {
        memcpy(spool->bytes + spool->length, bytes, count);
        spool->length += count;
    }
}

void spool_add(struct spool *spool, const char *text)
{
    spool_add_bytes(spool, text, strlen(text));
}

void spool_print(struct spool *spool, const char *format, ...)
{
    char text[SPOOL_LONGEST_PRINT + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && length <= SPOOL_LONGEST_PRINT);
    spool_add_bytes(spool, text, (size_t)length);
}

void spool_discard(struct spool *spool)
{
    spool->length = 0;
    spool->sent = 0;
    spool->blocked = false;
}

bool spool_send(struct spool *spool)
{
    assert(spool->sent <= spool->length && spool->length <= spool->capacity);
    if (spool->failed || spool->length == 0) {
        return !spool->failed;
    }
    ssize_t count = write(spool->tty, spool->bytes + spool->sent, spool->length - spool->sent);
    spool->sent += count > 0 ? (size_t)count : 0;
    spool->blocked = true;
    if (spool->sent == spool->length) {
        spool_discard(spool);
    }
    return count >= 0 || errno == EAGAIN || errno == EINTR;
}
