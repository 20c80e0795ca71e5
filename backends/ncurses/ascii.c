#include "backends/ncurses/ascii.h"

#define NCURSES_WIDECHAR 1
#include <assert.h>
#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "backends/ncurses/capture.h"
#include "backends/ncurses/pens.h"
#include "backends/ncurses/too_small.h"
#include "backends/tty/glyphs.h"

struct ascii {
    struct presenter presenter;
    const struct terminfo *terminfo;
    struct capture capture;
    struct pens pens;
    struct cell_canvas canvas;
    enum colour_depth depth;
    uint8_t likeness[PALETTE_SIZE]; /* of each ink, at that depth */
    struct cell *shown;             /* what curses was last given */
    struct cell *wanted;
    enum colour last_ink;
};

static struct ascii *ascii_of(struct presenter *presenter)
{
    assert(presenter->ops == &ascii_presenter);
    return (struct ascii *)presenter;
}

static void close_ascii(struct presenter *presenter)
{
    struct ascii *ascii = ascii_of(presenter);
    capture_close(&ascii->capture);
    cell_canvas_free(&ascii->canvas);
    free(ascii->shown);
    free(ascii);
}

static struct presenter *open_ascii(const struct terminfo *terminfo)
{
    struct ascii *ascii = calloc(1, sizeof *ascii);
    if (ascii == NULL) {
        return NULL;
    }
    ascii->presenter.ops = &ascii_presenter;
    ascii->terminfo = terminfo;
    if (!capture_open(&ascii->capture, terminfo->name)) {
        close_ascii(&ascii->presenter);
        return NULL;
    }
    pens_start(&ascii->pens, &terminfo->colours);
    typeahead(-1);
    /* Until it has once been ended, curses makes a system call for every move of the cursor. */
    endwin();
    doupdate();
    return &ascii->presenter;
}

static bool fit(struct presenter *presenter, struct size window, enum colour_depth depth)
{
    struct ascii *ascii = ascii_of(presenter);
    size_t count = (size_t)window.w * (size_t)window.h;
    struct cell *grids = calloc(2 * count, sizeof *grids);
    if (grids == NULL || resize_term(window.h, window.w) == ERR ||
        !cell_canvas_resize(&ascii->canvas, window)) {
        free(grids);
        return false;
    }
    free(ascii->shown);
    ascii->shown = grids;
    ascii->wanted = grids + count;
    ascii->depth = depth;
    for (int ink = 0; ink < PALETTE_SIZE; ink++) {
        ascii->likeness[ink] = (uint8_t)pens_likeness(depth, (enum colour)ink);
    }
    capture_discard(&ascii->capture); /* the connection sets the modes, not curses */
    clearok(stdscr, TRUE);
    return true;
}

static struct surface *begin(struct presenter *presenter, struct staging staging)
{
    return cell_canvas_begin(&ascii_of(presenter)->canvas, staging);
}

/* Cells that look alike are made equal, so that no bytes go on changes that cannot be seen. */
static struct cell simplified(const struct ascii *ascii, struct cell cell)
{
    cell.ink = cell.glyph == ' ' ? COLOUR_SILVER : ascii->likeness[cell.ink];
    cell.paper = ascii->depth == DEPTH_FULL ? cell.paper : COLOUR_BLACK;
    return cell;
}

static bool finish(struct presenter *presenter)
{
    struct ascii *ascii = ascii_of(presenter);
    struct size size = ascii->canvas.projection.dots;
    if (cells_are_too_few(size)) {
        too_small_draw(&ascii->canvas);
    }
    size_t count = (size_t)size.w * (size_t)size.h;
    for (size_t i = 0; i < count; i++) {
        ascii->wanted[i] = simplified(ascii, ascii->canvas.cells[i]);
    }
    return memcmp(ascii->wanted, ascii->shown, count * sizeof *ascii->shown) != 0;
}

static void put_cell(struct ascii *ascii, struct point at, struct cell cell)
{
    /* Any ink will do for a blank, and the one in force costs no bytes. */
    if (cell.glyph != ' ' || ascii->last_ink == COLOUR_NONE) {
        ascii->last_ink = cell.ink;
    }
    struct pen pen = pens_choose(&ascii->pens, ascii->depth, ascii->last_ink, cell.paper);
    wchar_t text[] = {(wchar_t)glyph_or_stand_in(ascii->terminfo, cell.glyph), L'\0'};
    cchar_t character;
    setcchar(&character, text, pen.bold ? A_BOLD : A_NORMAL, 0, &pen.pair);
    mvadd_wchnstr(at.y, at.x, &character, 1);
}

static void paint(struct presenter *presenter, struct spool *spool)
{
    struct ascii *ascii = ascii_of(presenter);
    struct size size = ascii->canvas.projection.dots;
    for (int y = 0; y < size.h; y++) {
        struct cell *shown = ascii->shown + y * size.w;
        const struct cell *wanted = ascii->wanted + y * size.w;
        if (memcmp(shown, wanted, (size_t)size.w * sizeof *shown) == 0) {
            continue;
        }
        for (int x = 0; x < size.w; x++) {
            if (!cells_look_alike(shown[x], wanted[x])) {
                shown[x] = wanted[x];
                put_cell(ascii, (struct point){x, y}, wanted[x]);
            }
        }
    }
    move(0, 0);
    refresh();
    capture_collect(&ascii->capture, spool);
}

const struct presenter_ops ascii_presenter = {
    .open = open_ascii,
    .close = close_ascii,
    .fit = fit,
    .begin = begin,
    .finish = finish,
    .paint = paint,
};
