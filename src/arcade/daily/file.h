/* The file `daily`, whose contents are a struct daily_log. */
#ifndef TTYCADE_ARCADE_DAILY_FILE_H
#define TTYCADE_ARCADE_DAILY_FILE_H

#include "system/store.h"

extern const struct store_format daily_format;

#endif
