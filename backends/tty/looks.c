#include "backends/tty/looks.h"

#include <assert.h>
#include <limits.h>

#include "backends/graphics/pixels.h"
#include "backends/mosaic/mosaic.h"
#include "backends/ncurses/ascii.h"
#include "backends/raster/cell_canvas.h"

#define MS MICROSECONDS_PER_MS

/* A key may wait for one frame and show in the next, and two of these can be felt. */
#define LATE_FRAME (60 * MS)
#define LATE_FRAMES_BORNE 2
/* One image like this is enough: to wait for more would take many seconds. */
#define HOPELESS_FRAME (400 * MS)
#define FRAMES_TO_A_REPAINT 4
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
    [RICHNESS_PIXELS] = {.look = LOOK_PIXELS,
                         .presenter = &pixels_presenter,
                         .depth = DEPTH_BASIC,
                         .patience = 500 * MS},
    [RICHNESS_MOSAIC] = {.look = LOOK_MOSAIC,
                         .presenter = &mosaic_presenter,
                         .depth = DEPTH_FULL,
                         .auto_from = {.w = 100, .h = 29},
                         .patience = 500 * MS,
                         .percent_of_richer = 25},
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

static bool has_no_place(const struct looks *looks, const struct look_row *row)
{
    return row->presenter->place != NULL &&
           rect_is_empty(row->presenter->place(looks->terminfo, looks->window));
}

struct excuse looks_excuse(const struct looks *looks, enum look wanted)
{
    const char *lack = looks_lack(looks->terminfo, wanted);
    if (lack != NULL) {
        const char *brief = wanted == LOOK_PIXELS ? "This terminal cannot show pixels"
                                                  : "This terminal cannot show blocks";
        return (struct excuse){brief, lack};
    }
    if (wanted != LOOK_PIXELS || !has_no_place(looks, &rows[RICHNESS_PIXELS])) {
        return (struct excuse){0};
    }
    if (!looks->terminfo->traits.complete) {
        return (struct excuse){"No answer, so no pixels",
                               "the pixels look needs a terminal that answers questions; try "
                               "kitty, foot or xterm -ti vt340"};
    }
    return (struct excuse){"The window is too small for pixels",
                           "the pixels look needs a window of 400x240 pixels and a spare row; "
                           "enlarge it"};
}

static enum look look_in_force(const struct looks *looks)
{
    return looks_excuse(looks, looks->wanted).brief == NULL ? looks->wanted : LOOK_AUTO;
}

static bool suits_auto(const struct looks *looks, const struct look_row *row)
{
    bool harms = row->presenter->harms != NULL && row->presenter->harms(looks->terminfo);
    return !harms && !looks->unanswered && looks->window.w >= row->auto_from.w &&
           looks->window.h >= row->auto_from.h;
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
    if (cells_are_too_few(looks->window) || has_no_place(looks, row)) {
        return false;
    }
    enum look look = look_in_force(looks);
    return look == LOOK_AUTO ? suits_auto(looks, row) : look == row->look;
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

void looks_open(struct looks *looks, const struct terminfo *terminfo, enum look wanted)
{
    *looks = (struct looks){.terminfo = terminfo, .wanted = wanted, .hopeful_since = NEVER};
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
    looks->usual_bytes = 0;
    looks->owes_repaint = true;
}

void looks_want(struct looks *looks, enum look wanted)
{
    looks->wanted = wanted;
    looks->affordable = RICHEST;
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

bool looks_await_answers(const struct looks *looks)
{
    bool may_get_richer = looks->wanted != LOOK_ASCII && !looks->terminfo->traits.complete;
    return may_get_richer || !looks_are_ascii(looks);
}

struct rect looks_image(const struct looks *looks)
{
    const struct presenter_ops *presenter = rows[looks->richness].presenter;
    return presenter->place == NULL ? (struct rect){0}
                                    : presenter->place(looks->terminfo, looks->window);
}

/* The link has the benefit of any doubt about its speed. */
void looks_note_frame(struct looks *looks, const struct link *link, size_t bytes)
{
    struct late_run *late = &looks->late;
    microseconds time = speed_time_for(link->speed.fastest, (int64_t)bytes);
    bool is_repaint = looks->owes_repaint;
    looks->owes_repaint = false;
    looks->usual_bytes = (int64_t)bytes / (is_repaint ? FRAMES_TO_A_REPAINT : 1);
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

/* The size of the frames that are too much for the link, or 0 if they are not. */
static int64_t bytes_too_many(const struct looks *looks, const struct link *link)
{
    const struct look_row *row = &rows[looks->richness];
    bool insisted_on = looks->wanted == row->look && row->look != LOOK_ASCII;
    if (insisted_on || looks->richness == PLAINEST) {
        return 0;
    }
    if (looks->late.frames > LATE_FRAMES_BORNE && looks->late.time > row->patience) {
        return looks->late.fewest_bytes;
    }
    int64_t timed = earlier_of(looks->usual_bytes, link->largest_timed);
    bool hopeless = speed_time_for(link->speed.fastest, timed) > HOPELESS_FRAME;
    return hopeless && row->look == LOOK_PIXELS ? timed : 0;
}

/* Every change of look costs a repaint, so it goes at once as far as it seems to have to. */
static void economise(struct looks *looks, const struct link *link, int64_t bytes, microseconds now)
{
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
    int64_t bytes = bytes_too_many(looks, link);
    if (bytes > 0) {
        economise(looks, link, bytes, now);
    } else {
        recover(looks, link, now);
    }
    return best_from(looks, looks->affordable) != looks->richness;
}
