/* The one loop: wait for input or the next tick, step what is due, and draw if the display can
 * take a frame. While nothing on screen moves, it waits for input alone. */
#ifndef TTYCADE_ARCADE_LOOP_H
#define TTYCADE_ARCADE_LOOP_H

#include "arcade/trace.h"
#include "sound/sound.h"

struct loop_options {
    int signals; /* from signals_open */
    struct sound *sound;
    struct trace *trace;
    long long ticks; /* stop after this many; -1 for never */
    bool ends_with_game;
    bool stats;
};

bool loop_run(struct arcade *arcade, struct loop_options options, struct failure *failure);

#endif
