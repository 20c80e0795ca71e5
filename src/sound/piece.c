#include "sound/piece.h"

#include <string.h>

static const struct piece *find(const char *name, bool loops)
{
    for (int i = 0; name && i < piece_count; i++) {
        if (pieces[i].loops == loops && strcmp(pieces[i].name, name) == 0) {
            return &pieces[i];
        }
    }
    return NULL;
}

const struct piece *piece_find_tune(const char *name)
{
    return find(name, true);
}

const struct piece *piece_find_effect(const char *name)
{
    return find(name, false);
}
