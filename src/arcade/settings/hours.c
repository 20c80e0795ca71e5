#include "arcade/settings/hours.h"

#include <string.h>
#include <strings.h>

#include "arcade/settings/types.h"
#include "system/text_file.h"

#define MINUTES_AN_HOUR 60
#define NOON (12 * MINUTES_AN_HOUR)
#define EN_DASH "\xe2\x80\x93"

bool hours_include(const struct hours *hours, time_t when)
{
    struct tm local;
    localtime_r(&when, &local);
    int minute = local.tm_hour * MINUTES_AN_HOUR + local.tm_min;
    for (const struct opening *at = hours->opening; at < hours->opening + hours->count; at++) {
        bool has_opened = minute >= at->opens;
        bool has_closed = minute >= at->closes;
        if (at->opens < at->closes ? has_opened && !has_closed : has_opened || !has_closed) {
            return true;
        }
    }
    return false;
}

/* Takes a time of day off the front. NULL if there is none. */
static const char *parse_time(const char *text, int *minute)
{
    static const struct {
        const char *format;
    } forms[] = {{"%I:%M %p"}, {"%I.%M %p"}, {"%I %p"}, {"24:00"},
                 {"24"},       {"%H:%M"},    {"%H.%M"}, {"%H"}};
    text += strspn(text, " \t");
    for (int i = 0; i < COUNT_OF(forms); i++) {
        struct tm parsed = {0};
        const char *end = strptime(text, forms[i].format, &parsed);
        if (end != NULL) {
            *minute = parsed.tm_hour * MINUTES_AN_HOUR + parsed.tm_min;
            return end + strspn(end, " \t");
        }
    }
    return NULL;
}

static const char *skip_dash(const char *text)
{
    static const char *const dashes[] = {"-", EN_DASH, "to"};
    for (int i = 0; i < COUNT_OF(dashes); i++) {
        if (strncasecmp(text, dashes[i], strlen(dashes[i])) == 0) {
            return text + strlen(dashes[i]);
        }
    }
    return NULL;
}

/* "9-5" is surely not twenty hours, and "9:00-5:30" hardly. With am or a leading 0 it is meant. */
static bool may_mean_afternoon(const struct opening *opening, const char *closing_text)
{
    closing_text += strspn(closing_text, " \t");
    return opening->closes > 0 && opening->closes <= opening->opens &&
           opening->opens < NOON + MINUTES_AN_HOUR && closing_text[0] != '0' &&
           strpbrk(closing_text, "aApP") == NULL;
}

static bool parse_opening(const char *text, struct opening *opening)
{
    const char *dash = parse_time(text, &opening->opens);
    const char *closing = dash != NULL ? skip_dash(dash) : NULL;
    const char *end = closing != NULL ? parse_time(closing, &opening->closes) : NULL;
    return end != NULL && *end == '\0' && !may_mean_afternoon(opening, closing);
}

static bool parse(const struct setting *setting, const char *text, void *field)
{
    (void)setting;
    struct hours *hours = field;
    struct setting_text copy = {{0}};
    char *part[MAX_OPENINGS];
    setting_text_add(&copy, "", strcasecmp(text, "none") == 0 ? "" : text);
    *hours = (struct hours){.count = split_words(copy.text, ",", part, MAX_OPENINGS)};
    bool valid = hours->count <= MAX_OPENINGS;
    for (int i = 0; valid && i < hours->count; i++) {
        valid = parse_opening(part[i], &hours->opening[i]);
    }
    return valid;
}

static struct setting_text format(const struct setting *setting, const void *field)
{
    (void)setting;
    const struct hours *hours = field;
    struct setting_text list = {{0}};
    for (const struct opening *at = hours->opening; at < hours->opening + hours->count; at++) {
        char text[LABEL_CAPACITY];
        snprintf(text, sizeof text, "%02d:%02d-%02d:%02d", at->opens / MINUTES_AN_HOUR,
                 at->opens % MINUTES_AN_HOUR, at->closes / MINUTES_AN_HOUR,
                 at->closes % MINUTES_AN_HOUR);
        setting_text_add(&list, ", ", text);
    }
    setting_text_add(&list, "", hours->count == 0 ? "none" : "");
    return list;
}

static struct setting_text allowed(const struct setting *setting)
{
    (void)setting;
    return (struct setting_text){"none, or up to three spans on the 24-hour clock, such as "
                                 "09:00-14:00, 18:00-01:30"};
}

const struct setting_type hours_type = {.parse = parse, .format = format, .allowed = allowed};
