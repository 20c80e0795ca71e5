/* The endless line of pipes, numbered from 0. Distances along it outgrow a fix in two minutes, so
 * they are 16.16 in 64 bits. */
#ifndef TTYCADE_FLAPPY_COURSE_H
#define TTYCADE_FLAPPY_COURSE_H

#include "games/flappy/rules.h"

struct gap {
    fix bottom, top;
};

void flappy_lay_course(struct flappy *game);
/* Moves the view on by a tick, and recycles the pipe that has left it. */
void flappy_advance_course(struct flappy *game);

/* Where the left of the view is on the course. */
int64_t flappy_travelled(const struct flappy *game);
/* How far it has moved since the first flap. */
int64_t flappy_flown(const struct flappy *game);
/* Where the left of a pipe is on the course, once the run has started... */
int64_t flappy_pipe_place(const struct flappy *game, int number);
/* ...and where that is in the view. */
fix flappy_pipe_x(const struct flappy *game, int number);
struct gap flappy_gap(const struct flappy *game, int number);

#endif
