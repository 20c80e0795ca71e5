/* The score file: a line for each score. The first format is read too. */
#ifndef TTYCADE_ARCADE_SCORES_FILE_H
#define TTYCADE_ARCADE_SCORES_FILE_H

#include "system/store.h"

/* Its contents are a struct scores. */
extern const struct store_format scores_format;

#endif
