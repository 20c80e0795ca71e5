#include "backends/ncurses/slide.h"

#include <curses.h>
#include <string.h>

/* Scenery goes left, and on a slow link by several cells a frame. */
#define FARTHEST_LEFT 6
#define FARTHEST_RIGHT 1

/* curses must find the cursor where it left it. */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* Rough costs in bytes. */
#define SLIDE_COST 8
#define MOVE_COST 6
#define COLOUR_COST 10
#define NOT_WORTH_A_SEARCH 40

/* Stops counting at `limit`. */
static int cost_of_painting(const struct cell *shown, const struct cell *wanted, int width,
                            int slide, int limit)
{
    int cost = 0;
    int next = -1;
    struct cell pen = {.paper = wanted->paper};
    for (int x = 0; x < width && cost < limit; x++) {
        int from = x + slide;
        struct cell cell = wanted[x];
        if (from >= 0 && from < width && memcmp(&shown[from], &cell, sizeof cell) == 0) {
            continue;
        }
        cost += 1 + (x == next ? 0 : MOVE_COST);
        next = x + 1;
        cell.ink = cell.glyph == ' ' ? pen.ink : cell.ink;
        cost += COLOUR_COST * ((cell.ink != pen.ink) + (cell.paper != pen.paper));
        pen = cell;
    }
    return cost;
}

/* How many cells left, or if negative right; mostly 0. A good `guess` cuts the other tries short.
 */
static int choose_slide(const struct cell *shown, const struct cell *wanted, int width, int guess)
{
    int best = guess;
    int least =
        cost_of_painting(shown, wanted, width, guess, INT32_MAX) + SLIDE_COST * (guess != 0);
    for (int slide = -FARTHEST_RIGHT; slide <= FARTHEST_LEFT && least > NOT_WORTH_A_SEARCH;
         slide++) {
        int fee = SLIDE_COST * (slide != 0);
        if (slide == guess || int_abs(slide) >= width) {
            continue;
        }
        int cost = fee + cost_of_painting(shown, wanted, width, slide, least - fee);
        if (cost < least) {
            best = slide;
            least = cost;
        }
    }
    return best;
}

static void slide_window(WINDOW *window, int y, int slide)
{
    for (int i = 0; i < int_abs(slide); i++) {
        if (slide > 0) {
            mvwdelch(window, y, 0);
        } else {
            mvwinsch(window, y, 0, ' ');
        }
    }
}

/* The cells that come in are left zero, which matches nothing. */
static void slide_cells(struct cell *row, int width, int slide)
{
    size_t vacated = (size_t)int_abs(slide);
    size_t kept = (size_t)width - vacated;
    memmove(row + int_max(-slide, 0), row + int_max(slide, 0), kept * sizeof *row);
    memset(slide > 0 ? row + kept : row, 0, vacated * sizeof *row);
}

/* The ANSI forms of cursor motion, DCH and ICH. */
static void slide_terminal(struct spool *spool, int y, bool follows_on, int slide)
{
    char text[32];
    snprintf(text, sizeof text, "\033[%dH", y + 1);
    spool_add(spool, follows_on ? "\n" : text);
    snprintf(text, sizeof text, "\033[%d%c", int_abs(slide), slide > 0 ? 'P' : '@');
    spool_add(spool, slide == 1 ? "\033[P" : text);
}

bool slide_is_possible(void)
{
    const char *delete = tigetstr("dch");
    const char *insert = tigetstr("ich");
    return delete != NULL && strcmp(delete, "\033[%p1%dP") == 0 && insert != NULL &&
           strcmp(insert, "\033[%p1%d@") == 0 && tigetstr("sc") != NULL;
}

void slide_rows(struct cell *shown, const struct cell *wanted, struct size size,
                struct spool *spool)
{
    int last = -1;
    int slide = 0;
    for (int y = 0; y < size.h; y++, shown += size.w, wanted += size.w) {
        bool changed = memcmp(shown, wanted, (size_t)size.w * sizeof *shown) != 0;
        slide = changed ? choose_slide(shown, wanted, size.w, slide) : 0;
        if (slide == 0) {
            continue;
        }
        spool_add(spool, last < 0 ? SAVE_CURSOR : "");
        slide_terminal(spool, y, last >= 0 && y == last + 1, slide);
        slide_window(curscr, y, slide);
        slide_window(stdscr, y, slide);
        slide_cells(shown, size.w, slide);
        last = y;
    }
    spool_add(spool, last < 0 ? "" : RESTORE_CURSOR);
}
