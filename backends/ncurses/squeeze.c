#include "backends/ncurses/squeeze.h"

#include <stdlib.h>
#include <string.h>

#define CSI "\033["
#define CSI_LENGTH 2
#define HOME CSI "H"
/* Part of every reset, though no other character set is ever selected. */
#define SELECT_ASCII "\033(B"

static const struct colour_settings default_colours = {.ink = "39", .paper = "49"};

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

static bool is_exactly(const char *token, size_t length, const char *text)
{
    return length == strlen(text) && memcmp(token, text, length) == 0;
}

static bool is_control(const char *token, size_t length, char final)
{
    return length > CSI_LENGTH && token[1] == '[' && token[length - 1] == final;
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

static void catch_up(struct squeezer *squeezer, bool needs_ink, struct spool *to)
{
    struct colour_settings *in_force = &squeezer->in_force;
    const struct colour_settings *wanted = &squeezer->wanted;
    bool ink = needs_ink && memcmp(in_force->ink, wanted->ink, SETTING_CAPACITY) != 0;
    bool paper = memcmp(in_force->paper, wanted->paper, SETTING_CAPACITY) != 0;
    if (!ink && !paper) {
        return;
    }
    spool_add(to, CSI);
    if (ink) {
        memcpy(in_force->ink, wanted->ink, SETTING_CAPACITY);
        spool_add(to, wanted->ink);
    }
    if (paper) {
        memcpy(in_force->paper, wanted->paper, SETTING_CAPACITY);
        spool_add(to, ink ? ";" : "");
        spool_add(to, wanted->paper);
    }
    spool_add(to, "m");
}

static void take_rendition(struct squeezer *squeezer, const char *token, size_t length,
                           struct spool *to)
{
    char parameters[SETTING_CAPACITY] = "";
    size_t count = length - CSI_LENGTH - 1;
    bool fits = count < SETTING_CAPACITY;
    memcpy(parameters, token + CSI_LENGTH, fits ? count : SETTING_CAPACITY - 1);
    if (fits && hold_back(squeezer, parameters)) {
        return;
    }
    if (!is_reset(parameters) && strncmp(parameters, "0;", 2) != 0) {
        catch_up(squeezer, true, to);
    }
    *squeezer = (struct squeezer){.owes_home = squeezer->owes_home};
    if (is_reset(parameters)) {
        squeezer->in_force = default_colours;
        squeezer->wanted = default_colours;
        squeezer->colours_only = true;
    }
    spool_add_bytes(to, token, length);
}

static void take_token(struct squeezer *squeezer, const char *token, size_t length,
                       struct spool *to)
{
    if (is_control(token, length, 'm')) {
        take_rendition(squeezer, token, length, to);
        return;
    }
    if (is_exactly(token, length, SELECT_ASCII)) {
        return;
    }
    if (squeezer->owes_home && !is_control(token, length, 'H')) {
        spool_add(to, HOME);
    }
    squeezer->owes_home = is_exactly(token, length, HOME);
    if (squeezer->owes_home) {
        return;
    }
    if (!draws_nothing(token, length)) {
        catch_up(squeezer, *token != ' ', to);
    }
    spool_add_bytes(to, token, length);
}

/* curses sends REP straight after the character, so its colours are in force. */
static void repeat(char character, const char *token, struct spool *to)
{
    for (long count = strtol(token + CSI_LENGTH, NULL, 10); count > 0; count--) {
        spool_add_bytes(to, &character, 1);
    }
}

void squeeze(struct squeezer *squeezer, const char *from, size_t length, struct spool *to)
{
    for (size_t at = 0; at < length;) {
        size_t count = token_length(from + at, length - at);
        if (at > 0 && is_control(from + at, count, 'b')) {
            repeat(from[at - 1], from + at, to);
        } else {
            take_token(squeezer, from + at, count, to);
        }
        at += count;
    }
}
