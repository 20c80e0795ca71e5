/* Trouble that does not stop play, such as a full disk. A few words show on screen for a while,
 * and the whole message is printed once the screen has been given back. */
#ifndef TTYCADE_ARCADE_NOTICES_H
#define TTYCADE_ARCADE_NOTICES_H

#include <stdio.h>

#include "core/surface.h"
#include "system/failure.h"

#define MAX_NOTICES 4

struct notices {
    struct failure kept[MAX_NOTICES];
    int count;
    const char *brief;
    int ticks_left;
};

/* `brief` is a string literal of up to 38 letters. A repeated message is kept once. */
void notices_add(struct notices *notices, const char *brief, const struct failure *whole);
void notices_tick(struct notices *notices);
void notices_draw(const struct notices *notices, struct surface *surface);
/* Prints them and forgets them. */
void notices_print(struct notices *notices, FILE *to);

#endif
