/* Which characters this terminal can be trusted to keep within one cell. */
#ifndef TTYCADE_TTY_GLYPHS_H
#define TTYCADE_TTY_GLYPHS_H

#include "backends/tty/terminfo.h"

#define STAND_IN_GLYPH '?'

/* `glyph` if the locale's encoding has it and it is one cell wide, or else the stand-in. */
int32_t glyph_or_stand_in(const struct terminfo *terminfo, int32_t glyph);

#endif
