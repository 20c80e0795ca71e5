/* The controls' part that decides what each contact on the glass does, and for whom. */
#ifndef TTYCADE_ARCADE_CONTROLS_TOUCHES_H
#define TTYCADE_ARCADE_CONTROLS_TOUCHES_H

#include "arcade/controls/controls.h"

/* Takes any touch event. False if it was only a resting contact that trembled. */
bool touches_event(struct controls *controls, const struct event *event);
/* Whose half of the screen this is. */
int touches_half_at(const struct controls *controls, struct vec at);
/* Someone has made a stroke with the other seat's mallet. */
bool touches_ask_to_join(const struct controls *controls);
/* On a split screen, as that player sees it. */
struct thumbs_layout touches_thumbs_layout(const struct controls *controls, int seat);

#endif
