#include "backends/ncurses/painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "backends/ncurses/slide.h"

/* Many fonts leave a seam above the upper half block. */
#define LOWER_HALF_BLOCK L'\u2584'

static void do_nothing(int signal_number)
{
    (void)signal_number;
}

/* xterm itself, and others with 256 colours, go by a name that promises only eight. */
static const char *terminal_name(void)
{
    const char *name = getenv("TERM");
    bool modern = getenv("XTERM_VERSION") != NULL || getenv("COLORTERM") != NULL;
    return name != NULL && strcmp(name, "xterm") == 0 && modern ? "xterm-256color" : name;
}

/* A name that is not installed here is nearly always that of a new terminal, reached by ssh. */
static SCREEN *open_screen(FILE *output)
{
    const char *names[] = {terminal_name(), "xterm-256color", "xterm", "vt100"};
    SCREEN *screen = NULL;
    for (int i = 0; screen == NULL && i < COUNT_OF(names); i++) {
        screen = names[i] == NULL || *names[i] == '\0' ? NULL : newterm(names[i], output, stdin);
    }
    return screen;
}

/* curses takes over any of these signals that has no handler when it starts. */
static SCREEN *open_screen_without_signals(FILE *output)
{
    static const int coveted[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction actions[COUNT_OF(coveted)];
    sigset_t all;
    sigset_t mask;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask);
    for (int i = 0; i < COUNT_OF(coveted); i++) {
        sigaction(coveted[i], &(struct sigaction){.sa_handler = do_nothing}, &actions[i]);
    }
    SCREEN *screen = open_screen(output);
    for (int i = 0; i < COUNT_OF(coveted); i++) {
        sigaction(coveted[i], &actions[i], NULL);
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return screen;
}

bool painter_open(struct painter *painter, struct spool *spool, struct failure *failure)
{
    setlocale(LC_CTYPE, "");
    painter->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    painter->screen = open_screen_without_signals(spool->file);
    if (painter->screen == NULL) {
        return fail(failure, "no terminal descriptions were found; install the ncurses-base "
                             "package, or point TERMINFO at them");
    }
    if (tigetstr("cup") == NULL) {
        return fail(failure,
                    "a terminal of type TERM=%s cannot move its cursor; use another terminal, "
                    "or set TERM to what this one is, such as xterm-256color",
                    termname());
    }
    colours_start(&painter->colours);
    painter->slides = slide_is_possible();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* Until it has once been ended, curses makes a system call for every move of the cursor. */
    endwin();
    doupdate();
    spool_discard(spool); /* modes.c has its own greeting */
    painter->size = (struct size){COLS, LINES};
    return true;
}

void painter_close(struct painter *painter)
{
    if (painter->screen != NULL) {
        endwin();
        delscreen(painter->screen);
    }
    free(painter->shown);
}

bool painter_reset(struct painter *painter, struct size size, enum colour_depth depth)
{
    size_t count = (size_t)size.w * (size_t)size.h;
    struct cell *grids = calloc(2 * count, sizeof *grids);
    if (grids == NULL || resize_term(size.h, size.w) == ERR) {
        free(grids);
        return false;
    }
    free(painter->shown);
    painter->shown = grids;
    painter->wanted = grids + count;
    painter->size = size;
    painter->depth = depth;
    for (int ink = 0; ink < PALETTE_SIZE; ink++) {
        painter->likeness[ink] = (uint8_t)colours_likeness(depth, (enum colour)ink);
    }
    clearok(curscr, TRUE);
    return true;
}

/* Cells that look alike are made equal, so that no bytes go on changes that cannot be seen. */
static struct cell simplified(const struct painter *painter, struct cell cell)
{
    cell.ink = cell.glyph == ' ' ? COLOUR_SILVER : painter->likeness[cell.ink];
    cell.paper = painter->depth == DEPTH_FULL ? cell.paper : COLOUR_BLACK;
    return cell;
}

bool painter_compose(struct painter *painter, const struct cell *cells)
{
    size_t count = (size_t)painter->size.w * (size_t)painter->size.h;
    for (size_t i = 0; i < count; i++) {
        painter->wanted[i] = simplified(painter, cells[i]);
    }
    return memcmp(painter->wanted, painter->shown, count * sizeof *cells) != 0;
}

static void put_cell(struct painter *painter, struct point at, struct cell cell)
{
    wchar_t text[] = {cell.glyph == GLYPH_HALVES ? LOWER_HALF_BLOCK : (wchar_t)cell.glyph, L'\0'};
    /* Any ink will do for a blank, and the one in force costs no bytes. */
    if (cell.glyph == ' ' && painter->last_ink != COLOUR_NONE) {
        cell.ink = painter->last_ink;
    }
    painter->last_ink = cell.ink;
    struct pen pen = colours_pen(&painter->colours, painter->depth, cell.ink, cell.paper);
    cchar_t character;
    setcchar(&character, text, pen.bold ? A_BOLD : A_NORMAL, 0, &pen.pair);
    mvadd_wchnstr(at.y, at.x, &character, 1);
}

void painter_paint(struct painter *painter, struct spool *spool)
{
    if (painter->slides) {
        slide_rows(painter->shown, painter->wanted, painter->size, spool);
    }
    for (int y = 0; y < painter->size.h; y++) {
        struct cell *shown = painter->shown + y * painter->size.w;
        const struct cell *wanted = painter->wanted + y * painter->size.w;
        for (int x = 0; x < painter->size.w; x++) {
            if (memcmp(&shown[x], &wanted[x], sizeof *shown) != 0) {
                shown[x] = wanted[x];
                put_cell(painter, (struct point){x, y}, wanted[x]);
            }
        }
    }
    refresh();
    spool_collect(spool);
}
