/* The owner's own words, as a setting. */
#include <string.h>

#include "arcade/settings/types.h"
#include "core/font.h"
#include "core/text.h"

/* Unicode's combining marks, which come with text copied from some documents. */
#define FIRST_ACCENT 0x300
#define LAST_ACCENT 0x36f

static struct setting_text objection(const struct setting *setting, const char *text)
{
    struct setting_text reason = {{0}};
    int length = text_length(text);
    for (const char *rest = text; *rest != '\0' && reason.text[0] == '\0';) {
        uint32_t character = text_next(&rest);
        if (character == REPLACEMENT_CHARACTER) {
            snprintf(reason.text, sizeof reason.text, "it is not UTF-8; save the file as that");
        } else if (character >= FIRST_ACCENT && character <= LAST_ACCENT) {
            snprintf(reason.text, sizeof reason.text,
                     "character %d is an accent apart from its letter; type that letter again",
                     length - text_length(rest));
        } else if (!font_has(character)) {
            snprintf(reason.text, sizeof reason.text,
                     "character %d, U+%04X, cannot be drawn; use Latin letters, digits and signs",
                     length - text_length(rest), (unsigned)character);
        }
    }
    if (reason.text[0] == '\0' && length > setting->high) {
        snprintf(reason.text, sizeof reason.text, "it has %d characters; use at most %d", length,
                 setting->high);
    }
    return reason;
}

static bool parse(const struct setting *setting, const char *text, void *field)
{
    memset(field, 0, setting->size);
    return objection(setting, text).text[0] == '\0' &&
           snprintf(field, setting->size, "%s", text) < (int)setting->size;
}

static struct setting_text format(const struct setting *setting, const void *field)
{
    (void)setting;
    struct setting_text text = {{0}};
    setting_text_add(&text, "", field);
    return text;
}

const struct setting_type message_type = {.parse = parse, .format = format, .objection = objection};
