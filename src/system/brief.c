#include "system/brief.h"

#include <stdarg.h>
#include <stdio.h>

#include "system/failure.h"

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

struct label brief_of(const char *format, ...)
{
    struct label brief = {{0}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(brief.text, sizeof brief.text, format, arguments);
    va_end(arguments);

    int end = BRIEF_LENGTH;
    while (end > 0 && continues_character(brief.text[end])) {
        end--;
    }
    brief.text[end] = '\0';
    defuse_text(brief.text);
    return brief;
}
