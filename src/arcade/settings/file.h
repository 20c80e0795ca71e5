/* Settings files, in INI as people really type it. The program never writes one. */
#ifndef TTYCADE_ARCADE_SETTINGS_FILE_H
#define TTYCADE_ARCADE_SETTINGS_FILE_H

#include "arcade/settings/settings.h"

/* The system's file, then `given`, which must exist, or without one the user's. */
bool settings_read_files(struct settings *settings, const char *given, struct failure *failure);
/* A file that reads back as the same settings. */
void settings_print(const struct settings *settings, FILE *to);

#endif
