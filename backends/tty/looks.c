#include "backends/tty/looks.h"

#include <assert.h>
#include <limits.h>

#include "backends/mosaic/mosaic.h"
#include "backends/ncurses/ascii.h"
#include "backends/raster/cell_canvas.h"

#define MS MICROSECONDS_PER_MS

/* A key may wait for one frame and show in the next, and two of these can be felt. */
#define LATE_FRAME (60 * MS)
#define LATE_FRAMES_BORNE 2
/* A look comes back only with time to spare, so that it does not flicker. But rare frames are
 * large ones, so a link that has become this many times faster is given a try as well. */
#define TIMELY_FRAME (40 * MS)
#define MUCH_FASTER 4
/* How long the link must surely be fast enough. Where jitter hides that, it must seem so for
 * longer, and for twice as long after a relapse. */
#define SURE_WAIT (500 * MS)
#define HOPEFUL_WAIT (1500 * MS)
#define RELAPSE (5000 * MS)

#define RICHEST ((enum richness)0)
#define PLAINEST (RICHNESS_COUNT - 1)

static const struct look_row {
    const struct presenter_ops *presenter;
    enum look look;
    enum colour_depth depth;
    struct size auto_from; /* the window in which it keeps enough detail to beat the ASCII */
    microseconds patience; /* with late frames, if losing it is a drastic cure */
    int percent_of_richer; /* the rough size of a scrolling frame, beside that of the row above */
} rows[RICHNESS_COUNT] = {
    [RICHNESS_MOSAIC] = {.look = LOOK_MOSAIC,
                         .presenter = &mosaic_presenter,
                         .depth = DEPTH_FULL,
                         .auto_from = {.w = 100, .h = 29},
                         .patience = 500 * MS},
    [RICHNESS_BLOCKS] = {.look = LOOK_BLOCKS,
                         .presenter = &half_blocks_presenter,
                         .depth = DEPTH_FULL,
                         .auto_from = {.w = INT_MAX}, /* it saves too little beside the mosaic */
                         .percent_of_richer = 100},
    [RICHNESS_FULL_COLOUR] = {.look = LOOK_ASCII,
                              .presenter = &ascii_presenter,
                              .depth = DEPTH_FULL,
                              .percent_of_richer = 20},
    [RICHNESS_BASIC_COLOUR] = {.look = LOOK_ASCII,
                               .presenter = &ascii_presenter,
                               .depth = DEPTH_BASIC,
                               .patience = 400 * MS,
                               .percent_of_richer = 70},
    [RICHNESS_BOLD] = {.look = LOOK_ASCII,
                       .presenter = &ascii_presenter,
                       .depth = DEPTH_BOLD,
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
        return !looks->unanswered && looks->window.w >= row->auto_from.w &&
               looks->window.h >= row->auto_from.h;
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

const char *looks_lack(const struct terminfo *terminfo, enum look wanted)
{
    const char *lack = NULL;
    for (int i = 0; i < RICHNESS_COUNT; i++) {
        if (rows[i].look == wanted) {
            lack = lack_of(&rows[i], terminfo); /* the plainest of its rows has the last word */
        }
    }
    return lack;
}

bool looks_open(struct looks *looks, const struct terminfo *terminfo, enum look wanted,
                struct failure *failure)
{
    *looks = (struct looks){.terminfo = terminfo, .wanted = wanted, .hopeful_since = NEVER};
    const char *lack = looks_lack(terminfo, wanted);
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

void looks_choose(struct looks *looks, struct size window)
{
    assert(window.w > 0 && window.h > 0);
    looks->window = window;
    looks->richness = best_from(looks, looks->affordable);
    looks->late = (struct late_run){0};
    looks->owes_repaint = true;
}

bool looks_fit(struct looks *looks, struct size window)
{
    looks_choose(looks, window);
    const struct look_row *row = &rows[looks->richness];
    if (looks->presenter == NULL || looks->presenter->ops != row->presenter) {
        return change_presenter(looks, row);
    }
    return row->presenter->fit(looks->presenter, window, row->depth);
}

bool looks_are_ascii(const struct looks *looks)
{
    return rows[looks->richness].look == LOOK_ASCII;
}

/* The link has the benefit of any doubt about its speed. */
void looks_note_frame(struct looks *looks, const struct link *link, size_t bytes)
{
    struct late_run *late = &looks->late;
    microseconds time = speed_time_for(link->speed.fastest, (int64_t)bytes);
    bool is_repaint = looks->owes_repaint;
    looks->owes_repaint = false;
    if (time < LATE_FRAME || is_repaint || !link_is_measured(link)) {
        *late = (struct late_run){0};
        return;
    }
    if (late->frames == 0 || (int64_t)bytes < late->fewest_bytes) {
        late->fewest_bytes = (int64_t)bytes;
    }
    late->frames++;
    late->time += time;
}

static bool is_too_rich(const struct looks *looks)
{
    bool insisted_on = looks->wanted != LOOK_AUTO && looks->wanted != LOOK_ASCII;
    return looks->late.frames > LATE_FRAMES_BORNE &&
           looks->late.time > rows[looks->richness].patience && looks->richness != PLAINEST &&
           !insisted_on;
}

/* Every change of look costs a repaint, so it goes at once as far as it seems to have to. */
static void economise(struct looks *looks, const struct link *link, microseconds now)
{
    int64_t bytes = looks->late.fewest_bytes;
    enum richness richness = looks->richness;
    do {
        looks->returns_at[richness] =
            later_of(speed_byte_time(TIMELY_FRAME, bytes), link->speed.fastest / MUCH_FASTER);
        richness++;
        bytes = later_of(bytes * rows[richness].percent_of_richer / 100, 1);
    } while (richness != PLAINEST && (!suits(looks, &rows[richness]) ||
                                      speed_time_for(link->speed.fastest, bytes) >= LATE_FRAME));
    looks->affordable = richness;
    looks->relapsed = looks->restored_at != 0 && now < looks->restored_at + RELAPSE;
}

/* Of those that were given up, the richest that this speed wins back. */
static enum richness richest_at(const struct looks *looks, nanoseconds byte_time)
{
    enum richness richness = looks->affordable;
    while (richness > RICHEST && byte_time <= looks->returns_at[richness - 1]) {
        richness--;
    }
    return richness;
}

static void recover(struct looks *looks, const struct link *link, microseconds now)
{
    enum richness hoped = richest_at(looks, link->byte_time);
    if (hoped == looks->affordable || !link_is_measured(link)) {
        looks->hopeful_since = NEVER;
        return;
    }
    looks->hopeful_since = earlier_of(looks->hopeful_since, now);
    bool sure = richest_at(looks, link->speed.slowest) == hoped;
    microseconds unsure_wait = looks->relapsed ? 2 * HOPEFUL_WAIT : HOPEFUL_WAIT;
    if (now >= looks->hopeful_since + (sure ? SURE_WAIT : unsure_wait)) {
        looks->affordable = hoped;
        looks->hopeful_since = NEVER;
        looks->restored_at = now;
    }
}

bool looks_suit_link(struct looks *looks, const struct link *link, microseconds now)
{
    if (is_too_rich(looks)) {
        economise(looks, link, now);
    } else {
        recover(looks, link, now);
    }
    return best_from(looks, looks->affordable) != looks->richness;
}
