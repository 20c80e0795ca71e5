#include "backends/ncurses/squeeze.h"

#include <string.h>

#define CSI "\033["
#define CSI_LENGTH 2
/* Part of every reset, though no other character set is ever selected. */
#define SELECT_ASCII "\033(B"

static const struct colour_settings default_colours = {"39", "49"};

/* One byte, or one control sequence. */
static size_t token_length(const char *bytes, size_t length)
{
    if (length <= CSI_LENGTH || bytes[0] != '\033') {
        return 1;
    }
    if (bytes[1] != '[') {
        return bytes[1] == '(' ? strlen(SELECT_ASCII) : 2;
    }
    size_t end = CSI_LENGTH;
    while (end + 1 < length && bytes[end] < '@') {
        end++;
    }
    return end + 1;
}

static bool draws_nothing(const char *token, size_t length)
{
    if (length == 1) {
        return *token == '\b' || *token == '\r' || *token == '\017';
    }
    return token[1] == '[' && strchr("ABCDGHd", token[length - 1]) != NULL;
}

/* Knows "3n", "38;5;n" and "38:...", and their fellows. */
static bool is_one_colour(const char *parameters)
{
    size_t length = strlen(parameters);
    if (length <= 2) {
        return length == 2 && strchr("349", parameters[0]) != NULL;
    }
    const char *rest = parameters + (strncmp(parameters + 2, ";5;", 3) == 0 ? 5 : 2);
    return parameters[1] == '8' && strchr("34", parameters[0]) != NULL && strchr(rest, ';') == NULL;
}

static bool is_reset(const char *parameters)
{
    return *parameters == '\0' || strcmp(parameters, "0") == 0;
}

/* False if it must be passed on as it is. */
static bool hold_back(struct squeezer *squeezer, const char parameters[SETTING_CAPACITY])
{
    if (is_one_colour(parameters)) {
        char *setting = parameters[0] == '4' ? squeezer->wanted.paper : squeezer->wanted.ink;
        memcpy(setting, parameters, SETTING_CAPACITY);
        return true;
    }
    if (strcmp(parameters, "39;49") == 0 || (is_reset(parameters) && squeezer->colours_only)) {
        squeezer->wanted = default_colours;
        return true;
    }
    return false;
}

static char *catch_up(struct squeezer *squeezer, bool needs_ink, char *to)
{
    struct colour_settings *in_force = &squeezer->in_force;
    const struct colour_settings *wanted = &squeezer->wanted;
    bool ink = needs_ink && memcmp(in_force->ink, wanted->ink, SETTING_CAPACITY) != 0;
    bool paper = memcmp(in_force->paper, wanted->paper, SETTING_CAPACITY) != 0;
    if (!ink && !paper) {
        return to;
    }
    to = stpcpy(to, CSI);
    if (ink) {
        to = stpcpy(to, memcpy(in_force->ink, wanted->ink, SETTING_CAPACITY));
    }
    if (paper) {
        to = stpcpy(to, ink ? ";" : "");
        to = stpcpy(to, memcpy(in_force->paper, wanted->paper, SETTING_CAPACITY));
    }
    return stpcpy(to, "m");
}

static char *take_rendition(struct squeezer *squeezer, const char *token, size_t length, char *to)
{
    char parameters[SETTING_CAPACITY] = "";
    size_t count = length - CSI_LENGTH - 1;
    bool fits = count < SETTING_CAPACITY;
    memcpy(parameters, token + CSI_LENGTH, fits ? count : SETTING_CAPACITY - 1);
    if (fits && hold_back(squeezer, parameters)) {
        return to;
    }
    if (!is_reset(parameters) && strncmp(parameters, "0;", 2) != 0) {
        to = catch_up(squeezer, true, to);
    }
    *squeezer = is_reset(parameters) ? (struct squeezer){default_colours, default_colours, true}
                                     : (struct squeezer){0};
    return mempcpy(to, token, length);
}

size_t squeeze(struct squeezer *squeezer, const char *from, size_t length, char *to, size_t room)
{
    char *end = to;
    for (size_t at = 0, count; at < length; at += count) {
        const char *token = from + at;
        count = token_length(token, length - at);
        if ((size_t)(end - to) + count + SQUEEZE_SLACK > room) {
            break;
        }
        if (count > CSI_LENGTH && token[1] == '[' && token[count - 1] == 'm') {
            end = take_rendition(squeezer, token, count, end);
        } else if (count != strlen(SELECT_ASCII) || memcmp(token, SELECT_ASCII, count) != 0) {
            end = draws_nothing(token, count) ? end : catch_up(squeezer, *token != ' ', end);
            end = mempcpy(end, token, count);
        }
    }
    return (size_t)(end - to);
}
