#include "backends/ncurses/pens.h"

#include <assert.h>
#include <curses.h>

void pens_start(struct pens *pens, const struct colours *colours)
{
    pens->colours = colours;
    if (colours->deepest >= DEPTH_BASIC) {
        start_color();
        /* Or else curses takes the terminal's own colours for white on black, and leaves them. */
        use_default_colors();
    }
}

static int pair_for(struct pens *pens, uint16_t *pair, int ink, int paper)
{
    if (*pair == 0 && pens->pairs_used + 1 < COLOR_PAIRS) {
        *pair = (uint16_t)++pens->pairs_used;
        init_extended_pair(*pair, ink, paper);
    }
    return *pair;
}

static struct pen basic_pen(struct pens *pens, const struct swatch *ink)
{
    /* A bright colour, where there are some, takes fewer bytes than going in and out of bold. */
    bool bright = ink->bold && pens->colours->indexed;
    int number = (int)ink->basic + (bright ? BASIC_COLOURS : 0);
    int pair = pair_for(pens, &pens->basic_pair[bright][ink->basic], number, COLOR_BLACK);
    return (struct pen){pair, ink->bold && !bright};
}

enum colour pens_likeness(enum colour_depth depth, enum colour ink)
{
    if (depth < DEPTH_BASIC) {
        bool bold = depth == DEPTH_BOLD && palette[ink].bold && palette[ink].basic != BASIC_BLACK;
        return bold ? COLOUR_WHITE : COLOUR_SILVER;
    }
    for (int other = 0; depth == DEPTH_BASIC && other < (int)ink; other++) {
        if (palette[other].rgb != 0 && palette[other].basic == palette[ink].basic &&
            palette[other].bold == palette[ink].bold) {
            return (enum colour)other;
        }
    }
    return ink;
}

struct pen pens_choose(struct pens *pens, enum colour_depth depth, enum colour ink,
                       enum colour paper)
{
    assert(depth <= pens->colours->deepest && ink < PALETTE_SIZE && paper < PALETTE_SIZE);
    if (depth < DEPTH_BASIC) {
        return (struct pen){.bold = pens_likeness(depth, ink) == COLOUR_WHITE};
    }
    if (depth == DEPTH_BASIC) {
        return basic_pen(pens, &palette[ink]);
    }
    return (struct pen){.pair = pair_for(pens, &pens->full_pair[paper][ink],
                                         pens->colours->number[ink], pens->colours->number[paper])};
}
