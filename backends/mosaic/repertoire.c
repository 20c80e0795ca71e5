#include "backends/mosaic/repertoire.h"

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

enum block_set repertoire_of(const struct traits *traits)
{
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (traits_name_is(traits, known[i].name, known[i].from)) {
            return known[i].set;
        }
    }
    return BLOCKS_QUADRANTS;
}
