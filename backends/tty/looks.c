#include "backends/tty/looks.h"

#include <assert.h>

#include "backends/mosaic/half_blocks.h"
#include "backends/ncurses/ascii.h"
#include "backends/raster/cell_canvas.h"

/* How many in a row are put up with. Losing the blocks is too drastic a cure for a hiccup. */
#define LATE_FRAMES 2
#define LATE_BLOCK_FRAMES 8
/* A link must get this many times faster to win its looks back, so that they do not flicker. */
#define RECOVERY 4

#define RICHEST ((enum richness)0)
#define PLAINEST (RICHNESS_COUNT - 1)

static const struct look_row {
    const struct presenter_ops *presenter;
    enum look look;
    enum colour_depth depth;
    struct size auto_from; /* the window in which it keeps enough detail to beat the ASCII */
    int late_frames;
    int percent_of_richer; /* the rough size of a scrolling frame, beside that of the row above */
} rows[RICHNESS_COUNT] = {
    [RICHNESS_BLOCKS] = {.look = LOOK_BLOCKS,
                         .presenter = &half_blocks_presenter,
                         .depth = DEPTH_FULL,
                         .auto_from = {.w = 150, .h = 44},
                         .late_frames = LATE_BLOCK_FRAMES},
    [RICHNESS_FULL_COLOUR] = {.look = LOOK_ASCII,
                              .presenter = &ascii_presenter,
                              .depth = DEPTH_FULL,
                              .late_frames = LATE_FRAMES,
                              .percent_of_richer = 20},
    [RICHNESS_BASIC_COLOUR] = {.look = LOOK_ASCII,
                               .presenter = &ascii_presenter,
                               .depth = DEPTH_BASIC,
                               .late_frames = LATE_FRAMES,
                               .percent_of_richer = 70},
    [RICHNESS_BOLD] = {.look = LOOK_ASCII,
                       .presenter = &ascii_presenter,
                       .depth = DEPTH_BOLD,
                       .late_frames = LATE_FRAMES,
                       .percent_of_richer = 85},
    [RICHNESS_BARE] = {.look = LOOK_ASCII,
                       .presenter = &ascii_presenter,
                       .depth = DEPTH_BARE,
                       .percent_of_richer = 80},
};

static const char *lack_of(const struct look_row *row, const struct terminfo *terminfo)
{
    return row->presenter->lacks == NULL ? NULL : row->presenter->lacks(terminfo);
}

/* ASCII stands behind every other look, and it alone speaks up in a window that is too small. */
static bool suits(const struct looks *looks, const struct look_row *row)
{
    if (row->depth > looks->terminfo->colours.deepest || lack_of(row, looks->terminfo) != NULL) {
        return false;
    }
    if (row->look == LOOK_ASCII) {
        return true;
    }
    if (looks->wanted == LOOK_AUTO) {
        return looks->window.w >= row->auto_from.w && looks->window.h >= row->auto_from.h;
    }
    return looks->wanted == row->look && !cells_are_too_few(looks->window);
}

/* The richest that suits, of `limit` and those plainer. */
static enum richness best_from(const struct looks *looks, enum richness limit)
{
    enum richness richness = limit;
    while (richness < PLAINEST && !suits(looks, &rows[richness])) {
        richness++;
    }
    assert(suits(looks, &rows[richness]));
    return richness;
}

bool looks_open(struct looks *looks, const struct terminfo *terminfo, enum look wanted,
                struct failure *failure)
{
    *looks = (struct looks){.terminfo = terminfo, .wanted = wanted};
    const char *lack = NULL;
    for (int i = 0; i < RICHNESS_COUNT; i++) {
        if (rows[i].look == wanted) {
            lack = lack_of(&rows[i], terminfo); /* the plainest of its rows has the last word */
        }
    }
    return lack == NULL || fail(failure, "%s, or use --look ascii", lack);
}

void looks_close(struct looks *looks)
{
    if (looks->presenter != NULL) {
        looks->presenter->ops->close(looks->presenter);
        looks->presenter = NULL;
    }
}

/* The old one stays until the new one is ready, so that there is always something to draw on. */
static bool change_presenter(struct looks *looks, const struct look_row *row)
{
    struct presenter *next = row->presenter->open(looks->terminfo);
    if (next == NULL) {
        return false;
    }
    if (!next->ops->fit(next, looks->window, row->depth)) {
        next->ops->close(next);
        return false;
    }
    looks_close(looks);
    looks->presenter = next;
    return true;
}

bool looks_fit(struct looks *looks, struct size window)
{
    assert(window.w > 0 && window.h > 0);
    looks->window = window;
    looks->richness = best_from(looks, looks->affordable);
    const struct look_row *row = &rows[looks->richness];
    if (looks->presenter == NULL || looks->presenter->ops != row->presenter) {
        return change_presenter(looks, row);
    }
    return row->presenter->fit(looks->presenter, window, row->depth);
}

/* Every change of look costs a repaint, so it goes at once as far as it seems to have to. */
static void economise(struct looks *looks, const struct link *link)
{
    microseconds time = link->last_took;
    enum richness richness = looks->richness;
    while (time >= LATE_FRAME && richness != PLAINEST) {
        looks->too_slow_for[richness] = link_bytes_per_second(link);
        richness = best_from(looks, richness + 1);
        time = time * rows[richness].percent_of_richer / 100;
    }
    looks->affordable = richness;
}

/* The nearest above the present one that suits, or else the present one. */
static enum richness next_richer(const struct looks *looks)
{
    for (enum richness richness = looks->richness; richness > RICHEST; richness--) {
        if (suits(looks, &rows[richness - 1])) {
            return richness - 1;
        }
    }
    return looks->richness;
}

bool looks_suit_link(struct looks *looks, struct link *link)
{
    bool insisted_on = looks->wanted != LOOK_AUTO && looks->wanted != LOOK_ASCII;
    bool too_late = link->late_frames > rows[looks->richness].late_frames;
    if (too_late && looks->richness != PLAINEST && !insisted_on) {
        economise(looks, link);
        link->late_frames = 0;
        return true;
    }
    enum richness richer = next_richer(looks);
    if (richer != looks->richness &&
        link_bytes_per_second(link) > RECOVERY * looks->too_slow_for[richer]) {
        looks->affordable = richer;
        return true;
    }
    return false;
}
