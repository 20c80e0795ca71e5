/* Why something could not be done, kept until the screen is fit to print it on. */
#ifndef TTYCADE_SYSTEM_FAILURE_H
#define TTYCADE_SYSTEM_FAILURE_H

#include <stdbool.h>

#define FAILURE_CAPACITY 768

struct failure {
    char message[FAILURE_CAPACITY];
};

/* Records one line that names cause and cure, and returns false for the caller to pass on.
 * Control codes become '?', since messages quote files, arguments and device names. */
bool fail(struct failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Replaces C0 and C1 control codes, so that the text is safe to send to a terminal. */
void defuse_text(char *text);

#endif
