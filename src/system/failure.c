#include "system/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

bool fail(struct failure *failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->message, sizeof failure->message, format, arguments);
    va_end(arguments);
    defuse_text(failure->message);
    return false;
}

void defuse_text(char *text)
{
    size_t left = strlen(text);
    while (left > 0) {
        mbstate_t state = {0};
        wchar_t character = 0;
        size_t length = mbrtowc(&character, text, left, &state);
        if (length > left || !iswprint((wint_t)character)) {
            length = length > left ? 1 : length;
            memset(text, '?', length);
        }
        text += length;
        left -= length;
    }
}
