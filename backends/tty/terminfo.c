#include "backends/tty/terminfo.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#define SETUPTERM_OK 0

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value != NULL && *value != '\0';
}

/* xterm itself, and others with 256 colours, go by a name that promises only eight. People also
 * set xterm's name inside GNU screen, which cannot erase in colour as xterm does. */
static const char *claimed_name(void)
{
    const char *name = getenv("TERM");
    if (name == NULL || *name == '\0') {
        return "xterm-256color";
    }
    if (strcmp(name, "xterm") == 0 && (is_set("XTERM_VERSION") || is_set("COLORTERM"))) {
        name = "xterm-256color";
    }
    if (starts_with(name, "xterm") && is_set("STY")) {
        return strstr(name, "256") != NULL ? "screen-256color" : "screen";
    }
    return name;
}

static bool names_multiplexer(const char *name)
{
    return starts_with(name, "screen") || starts_with(name, "tmux");
}

/* A name that is not installed here is nearly always that of a new terminal, reached by ssh. */
static const char *open_description(void)
{
    const char *claimed = claimed_name();
    bool multiplexed = names_multiplexer(claimed);
    const char *names[] = {
        claimed,
        multiplexed ? "screen-256color" : "xterm-256color",
        multiplexed ? "screen" : "xterm",
        "vt100",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        int cause = 0; /* given nowhere to put this, setupterm would print it and exit */
        if (setupterm(names[i], STDOUT_FILENO, &cause) == SETUPTERM_OK) {
            return names[i];
        }
    }
    return NULL;
}

/* Leaves out padding such as $<50>. */
static struct capability capability_of(const char *text)
{
    struct capability capability = {""};
    if (text == NULL || strlen(text) >= CAPABILITY_CAPACITY) {
        return capability;
    }
    char *end = capability.text;
    for (const char *padding; (padding = strstr(text, "$<")) != NULL;) {
        end = mempcpy(end, text, (size_t)(padding - text));
        text = padding + strcspn(padding, ">");
        text += *text != '\0';
    }
    memcpy(end, text, strlen(text) + 1);
    return capability;
}

static void read_colours(struct terminfo *terminfo)
{
    colours_choose(&terminfo->colours, tigetnum("colors"));
    const char *set_ink = tigetstr("setaf");
    const char *set_paper = tigetstr("setab");
    if (terminfo->colours.deepest != DEPTH_FULL || set_ink == NULL || set_paper == NULL) {
        return;
    }
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        int number = terminfo->colours.number[colour];
        terminfo->ink[colour] = capability_of(tiparm(set_ink, number));
        terminfo->paper[colour] = capability_of(tiparm(set_paper, number));
    }
}

static bool read_description(struct terminfo *terminfo, struct failure *failure)
{
    const char *move = tigetstr("cup");
    if (move == NULL) {
        return fail(failure,
                    "a terminal of type TERM=%s cannot move its cursor; use another terminal, "
                    "or set TERM to what this one is, such as xterm-256color",
                    terminfo->name);
    }
    terminfo->ansi = starts_with(move, "\033[");
    terminfo->console = starts_with(terminfo->name, "linux");
    terminfo->multiplexed = names_multiplexer(terminfo->name) || is_set("TMUX") || is_set("STY");
    /* The Linux console's entry has a mouse, but only through gpm. */
    terminfo->mouse = terminfo->ansi && tigetstr("kmous") != NULL && !terminfo->console;
    terminfo->shifts_rows = strcmp(capability_of(tigetstr("dch")).text, "\033[%p1%dP") == 0;
    terminfo->size = (struct size){tigetnum("cols"), tigetnum("lines")};
    terminfo->enter_screen = capability_of(tigetstr("smcup"));
    terminfo->leave_screen = capability_of(tigetstr("rmcup"));
    terminfo->hide_cursor = capability_of(tigetstr("civis"));
    terminfo->show_cursor = capability_of(tigetstr("cnorm"));
    terminfo->plain = capability_of(tigetstr("sgr0"));
    terminfo->wrap_lines = capability_of(tigetstr("smam"));
    terminfo->clear_all = capability_of(tigetstr("clear"));
    read_colours(terminfo);
    return true;
}

/* ssh passes on the name of a locale that this machine may lack, but the terminal still uses. */
static void take_locale(void)
{
    if (setlocale(LC_CTYPE, "") != NULL) {
        return;
    }
    const char *variable = is_set("LC_ALL") ? "LC_ALL" : "LC_CTYPE";
    const char *name = getenv(is_set(variable) ? variable : "LANG");
    if (name != NULL && (strcasestr(name, "UTF-8") != NULL || strcasestr(name, "utf8") != NULL)) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

bool terminfo_load(struct terminfo *terminfo, struct failure *failure)
{
    take_locale();
    terminfo->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    terminfo->name = open_description();
    if (terminfo->name == NULL) {
        return fail(failure, "no terminal descriptions were found; install the ncurses-base "
                             "package, or point TERMINFO at them");
    }
    bool usable = read_description(terminfo, failure);
    del_curterm(cur_term);
    return usable;
}
