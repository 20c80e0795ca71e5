/* --trace: one JSON object a tick, for bug reports and tests. ttycade(6) lists the keys. */
#ifndef TTYCADE_ARCADE_TRACE_H
#define TTYCADE_ARCADE_TRACE_H

#include <stdio.h>

#include "core/game.h"
#include "system/failure.h"

struct arcade;

/* A reader that stalls holds up the ticks, so that it misses none, but not the program. */
struct trace {
    struct tracer tracer;
    const char *path;
    int fd;
    FILE *file; /* that a line is put together in; NULL when there is no trace */
    char *line;
    size_t length, written;
};

bool trace_open(struct trace *trace, const char *path, struct failure *failure);
/* It must not be behind. */
bool trace_write(struct trace *trace, long long tick, struct arcade *arcade,
                 struct failure *failure);
/* Part of the last line waits until `fd` can be written to. */
bool trace_is_behind(const struct trace *trace);
bool trace_catch_up(struct trace *trace, struct failure *failure);
void trace_close(struct trace *trace);

#endif
