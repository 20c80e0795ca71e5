/* Files in the state folder. Each opens with "ttycade NAME VERSION", and is only ever replaced
 * whole, under a lock, so neither a crash nor a second instance can lose part of one. */
#ifndef TTYCADE_SYSTEM_STORE_H
#define TTYCADE_SYSTEM_STORE_H

#include <limits.h>
#include <stdio.h>

#include "system/text_file.h"

/* A kind of file, and how to move it in and out of memory. */
struct store_format {
    const char *name;
    int version;  /* that is written. Every earlier one is read */
    size_t limit; /* a larger file is left alone */
    void (*clear)(void *contents);
    /* Given each line that is not blank or a comment. Returns what is wrong with it, or NULL. */
    const char *(*read_line)(void *contents, char *line);
    void (*write)(const void *contents, FILE *file);
};

enum store_result {
    STORE_DONE,
    STORE_SALVAGED, /* done, but only with the good lines of a damaged file */
    STORE_FAILED,   /* the file is as it was */
};

/* `given`, else $STATE_DIRECTORY, else the XDG state folder. Empty if there is no home. */
void store_find_folder(const char *given, char folder[PATH_MAX]);

/* In both, anything but STORE_DONE comes with a failure to tell the user. */

/* Reads the file into `contents`, and writes nothing. */
enum store_result store_read(const char *folder, const struct store_format *format, void *contents,
                             struct failure *failure);
/* Also sets a damaged file aside. If there is a `change`, makes it and writes the result back. */
enum store_result store_update(const char *folder, const struct store_format *format,
                               void *contents, void (*change)(void *contents, const void *how),
                               const void *how, struct failure *failure);

#endif
