/* One line for the narrowest screen, which may quote a name from outside. */
#ifndef TTYCADE_SYSTEM_BRIEF_H
#define TTYCADE_SYSTEM_BRIEF_H

#include "core/label.h"

#define BRIEF_LENGTH 36

/* Cut to BRIEF_LENGTH bytes, between characters. Control codes become '?'. */
struct label brief_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
