#include "sound/piece.h"

#include <string.h>

const struct piece *piece_find(const char *name)
{
    for (int i = 0; name && i < piece_count; i++) {
        if (strcmp(pieces[i].name, name) == 0) {
            return &pieces[i];
        }
    }
    return NULL;
}
