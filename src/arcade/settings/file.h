/* Settings files, in INI as people really type it. The program never writes one. */
#ifndef TTYCADE_ARCADE_SETTINGS_FILE_H
#define TTYCADE_ARCADE_SETTINGS_FILE_H

#include "arcade/settings/settings.h"
#include "system/notices.h"

/* The system's files, then `given`, which must exist, or without one the user's. A mistake fails it
 * all; or, if there are `notices`, is skipped and reported there. */
bool settings_read_files(struct settings *settings, const char *given, struct notices *notices,
                         struct failure *failure);
/* Changes whenever one of those files does. */
uint64_t settings_files_stamp(const char *given);
/* A file that reads back as the same settings. */
void settings_print(const struct settings *settings, FILE *to);

#endif
