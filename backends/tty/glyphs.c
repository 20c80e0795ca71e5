#include "backends/tty/glyphs.h"

#include <limits.h>
#include <stdbool.h>
#include <wchar.h>

static bool is_encodable(int32_t glyph)
{
    char bytes[MB_LEN_MAX];
    return wcrtomb(bytes, (wchar_t)glyph, &(mbstate_t){0}) != (size_t)-1;
}

int32_t glyph_or_stand_in(const struct terminfo *terminfo, int32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~') {
        return glyph;
    }
    bool fits = !terminfo->wide_glyphs && wcwidth((wchar_t)glyph) == 1;
    return fits && is_encodable(glyph) ? glyph : STAND_IN_GLYPH;
}
