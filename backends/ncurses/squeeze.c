#include "backends/ncurses/squeeze.h"

#include <stdbool.h>
#include <string.h>

struct run {
    const char *start;
    size_t length;
};

enum layer {
    LAYER_INK,
    LAYER_PAPER,
    LAYER_UNKNOWN,
};

/* The length of the SGR sequence that the bytes start with, or 0. */
static size_t rendition_length(const char *bytes, size_t length)
{
    if (length < 3 || bytes[0] != '\033' || bytes[1] != '[') {
        return 0;
    }
    size_t end = 2;
    while (end < length && bytes[end] >= '0' && bytes[end] <= ';') {
        end++;
    }
    return end < length && bytes[end] == 'm' ? end + 1 : 0;
}

/* Knows ESC [ 3 n m and ESC [ 38;5; n m, and their fellows. Anything else may change both. */
static enum layer layer_of(struct run rendition)
{
    const char *digits = rendition.start + 2;
    size_t count = rendition.length - 3;
    bool indexed = count > 5 && count <= 8 && memcmp(digits + 1, "8;5;", 4) == 0;
    if (count != 2 && !indexed) {
        return LAYER_UNKNOWN;
    }
    if (digits[0] == '3' || digits[0] == '9') {
        return LAYER_INK;
    }
    return digits[0] == '4' ? LAYER_PAPER : LAYER_UNKNOWN;
}

static bool are_equal(struct run a, struct run b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

size_t squeeze_colours(char *bytes, size_t length)
{
    struct run in_force[LAYER_UNKNOWN] = {{0}};
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        struct run rendition = {bytes + at, rendition_length(bytes + at, length - at)};
        if (rendition.length == 0) {
            bytes[kept++] = bytes[at++];
            continue;
        }
        at += rendition.length;
        enum layer layer = layer_of(rendition);
        if (layer == LAYER_UNKNOWN) {
            memset(in_force, 0, sizeof in_force);
        } else if (are_equal(rendition, in_force[layer])) {
            continue;
        } else {
            in_force[layer] = (struct run){bytes + kept, rendition.length};
        }
        memmove(bytes + kept, rendition.start, rendition.length);
        kept += rendition.length;
    }
    return kept;
}
