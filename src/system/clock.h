/* The clock that events and ticks are timed by. */
#ifndef TTYCADE_SYSTEM_CLOCK_H
#define TTYCADE_SYSTEM_CLOCK_H

#include "core/event.h"

microseconds clock_now(void);

#endif
