/* Text on screen is UTF-8, one character to a letter's width, whatever the locale. The C library's
 * decoder follows the locale, which a service does not have, and games may not call it. */
#ifndef TTYCADE_CORE_TEXT_H
#define TTYCADE_CORE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#define REPLACEMENT_CHARACTER 0xfffd

/* Takes one character off the front, which must not be the end. A byte that is not part of a
 * well-formed one gives REPLACEMENT_CHARACTER. */
uint32_t text_next(const char **text);
/* Whether Unicode has room for a character with this number. */
bool text_is_character(uint32_t character);
/* Writes one, in up to four bytes and with no NUL. Returns how many. */
int text_put(char *to, uint32_t character);
/* In characters. */
int text_length(const char *text);

#endif
