#include "backends/mosaic/repertoire.h"

#include <stdlib.h>
#include <string.h>

/* VTE writes 0.78.1 as 7801. */
#define VTE_SEXTANTS 6000
#define VTE_OCTANTS 7800

/* The first row that fits is taken. tmux has none: it gives its own name, whatever is round it. */
static const struct {
    const char *name;
    struct version from;
    enum block_set set;
} known[] = {
    {"kitty", {0, 40}, BLOCKS_OCTANTS},        {"kitty", {0, 20}, BLOCKS_SEXTANTS},
    {"foot", {1, 20}, BLOCKS_OCTANTS},         {"foot", {1, 7}, BLOCKS_SEXTANTS},
    {"vte", {VTE_OCTANTS, 0}, BLOCKS_OCTANTS}, {"vte", {VTE_SEXTANTS, 0}, BLOCKS_SEXTANTS},
    {"ghostty", {1, 1}, BLOCKS_OCTANTS},       {"ghostty", {0, 0}, BLOCKS_SEXTANTS},
    {"wezterm", {0, 0}, BLOCKS_SEXTANTS},      {"konsole", {0, 0}, BLOCKS_SEXTANTS},
    {"iterm2", {3, 5}, BLOCKS_SEXTANTS},
};

static bool term_starts_with(const char *prefix)
{
    const char *term = getenv("TERM");
    return term != NULL && strncmp(term, prefix, strlen(prefix)) == 0;
}

/* Some terminals do not answer to their name. A variable is handed down to whatever is started in
 * them, so it counts only where TERM agrees and nothing stands in between. */
static struct traits traits_from_environment(void)
{
    const char *vte = getenv("VTE_VERSION");
    bool is_nested =
        getenv("TMUX") != NULL || getenv("STY") != NULL || getenv("XTERM_VERSION") != NULL;
    if (vte == NULL || is_nested || !(term_starts_with("xterm") || term_starts_with("vte"))) {
        return (struct traits){0};
    }
    const int decimal = 10;
    return (struct traits){.name = "vte", .version.major = (int)strtol(vte, NULL, decimal)};
}

enum block_set repertoire_of(const struct traits *traits)
{
    struct traits named = traits->name[0] != '\0' ? *traits : traits_from_environment();
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (traits_name_is(&named, known[i].name, known[i].from)) {
            return known[i].set;
        }
    }
    return BLOCKS_QUADRANTS;
}
