/* --scores. It writes no file. */
#ifndef TTYCADE_CLI_PRINT_SCORES_H
#define TTYCADE_CLI_PRINT_SCORES_H

#include "cli/options.h"

/* To standard output, with any remarks on standard error. */
bool print_scores(const char *folder, const struct options *options, struct failure *failure);

#endif
