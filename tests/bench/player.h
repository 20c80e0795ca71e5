/* Bots playing a real game on a double-buffered display in ordinary memory. */
#ifndef TTYCADE_BENCH_PLAYER_H
#define TTYCADE_BENCH_PLAYER_H

#include "backends/raster/scanout.h"

void player_open(int game, struct size buffer, int quarter_turns);
void player_close(void);
/* Steps, draws, scales and converts. */
void player_frame(void);

#endif
