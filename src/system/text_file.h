/* Small text files, read whole and then line by line, and the numbers in them. */
#ifndef TTYCADE_SYSTEM_TEXT_FILE_H
#define TTYCADE_SYSTEM_TEXT_FILE_H

#include <stddef.h>

#include "system/failure.h"

#define KIBIBYTE ((size_t)1024)

enum text_status {
    TEXT_READ,
    TEXT_MISSING,
    TEXT_REFUSED, /* unreadable, not text, or past the limit */
};

struct text_file {
    char *memory;
    char *rest;
    int line; /* the number of the line last taken */
    bool had_nuls;
};

/* Anything but TEXT_READ comes with a failure, and leaves nothing to close. */
enum text_status text_file_open(struct text_file *file, const char *path, size_t limit,
                                struct failure *failure);
/* The same, but NUL bytes, such as a power cut can leave, count as line ends. */
enum text_status text_file_salvage(struct text_file *file, const char *path, size_t limit,
                                   struct failure *failure);
/* The next line, without its ending or the blanks round it. NULL after the last. */
char *text_file_line(struct text_file *file);
void text_file_close(struct text_file *file);

/* Cuts a line into words in place. Returns how many there are, which may be more than `room`. */
int split_words(char *line, const char *separators, char **words, int room);
/* These take the whole text or nothing. */
bool parse_whole(const char *text, long long low, long long high, long long *value);
bool parse_decimal(const char *text, double low, double high, double *value);

#endif
