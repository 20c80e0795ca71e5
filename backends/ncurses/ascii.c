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
    struct cell *shown;             /* the canvas as curses was last given it */
    int first_change;               /* in the finished frame */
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
    struct cell *shown = calloc((size_t)window.w * (size_t)window.h, sizeof *shown);
    if (shown == NULL || resize_term(window.h, window.w) == ERR ||
        !cell_canvas_resize(&ascii->canvas, window)) {
        free(shown);
        return false;
    }
    free(ascii->shown);
    ascii->shown = shown;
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

static int cell_count(const struct ascii *ascii)
{
    return ascii->canvas.projection.dots.w * ascii->canvas.projection.dots.h;
}

/* The first cell from `index` on that no longer looks as it is shown, or else the cell count. */
static int next_change(const struct ascii *ascii, int index)
{
    const struct cell *shown = ascii->shown;
    const struct cell *wanted = ascii->canvas.cells;
    for (int count = cell_count(ascii); index < count; index++) {
        if (memcmp(&shown[index], &wanted[index], sizeof *shown) != 0 &&
            !cells_look_alike(simplified(ascii, shown[index]), simplified(ascii, wanted[index]))) {
            break;
        }
    }
    return index;
}

static bool finish(struct presenter *presenter)
{
    struct ascii *ascii = ascii_of(presenter);
    if (cells_are_too_few(ascii->canvas.projection.dots)) {
        too_small_draw(&ascii->canvas);
    }
    ascii->first_change = next_change(ascii, 0);
    return ascii->first_change < cell_count(ascii);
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
    int columns = ascii->canvas.projection.dots.w;
    for (int i = ascii->first_change; i < cell_count(ascii); i = next_change(ascii, i + 1)) {
        ascii->shown[i] = ascii->canvas.cells[i];
        struct point at = {i % columns, i / columns};
        put_cell(ascii, at, simplified(ascii, ascii->shown[i]));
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
