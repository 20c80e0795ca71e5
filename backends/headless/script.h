/* Timed events from a text file, for --input. ttycade(6) gives the format. */
#ifndef TTYCADE_HEADLESS_SCRIPT_H
#define TTYCADE_HEADLESS_SCRIPT_H

#include "core/backend.h"
#include "system/failure.h"

struct script {
    struct event_source source;
    struct event *events;
    int count, capacity;
    int next;
};

/* With no path the script is empty. It needs script_free even after a failure. */
bool script_load(struct script *script, const char *path, struct failure *failure);
/* Its times count from this, and not from 0. */
void script_delay(struct script *script, microseconds start);
bool script_has(const struct script *script, enum event_kind kind);
/* How many pads it uses: none, one, or two for any more. */
int script_count_pads(const struct script *script);
void script_free(struct script *script);

#endif
