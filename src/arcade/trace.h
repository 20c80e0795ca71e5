/* --trace: one JSON object a tick, for bug reports and tests. ttycade(6) lists the keys. */
#ifndef TTYCADE_ARCADE_TRACE_H
#define TTYCADE_ARCADE_TRACE_H

#include <stdio.h>

#include "core/game.h"
#include "system/failure.h"

struct arcade;

struct trace {
    struct tracer tracer;
    FILE *file; /* NULL when there is no trace */
    const char *path;
};

bool trace_open(struct trace *trace, const char *path, struct failure *failure);
bool trace_write(struct trace *trace, long long tick, struct arcade *arcade,
                 struct failure *failure);
void trace_close(struct trace *trace);

#endif
