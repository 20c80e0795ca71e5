#include "backends/ncurses/too_small.h"

#include <stdio.h>
#include <string.h>

#define HEADING "Window too small"
#define MESSAGE_ROWS 3

/* Centred, and run on into the next row if it is too long. */
static void write_line(struct cell_canvas *canvas, int row, const char *text)
{
    struct size window = canvas->projection.dots;
    int start = row * window.w + int_max(0, (window.w - (int)strlen(text)) / 2);
    for (int i = start; *text != '\0' && i < window.w * window.h; i++) {
        canvas->cells[i].glyph = (unsigned char)*text++;
    }
}

void too_small_draw(struct cell_canvas *canvas)
{
    struct size window = canvas->projection.dots;
    for (int i = 0; i < window.w * window.h; i++) {
        canvas->cells[i] = BLANK_CELL;
    }
    char needs[MIN_COLUMNS];
    int length = snprintf(needs, sizeof needs, "needs %dx%d", MIN_COLUMNS, MIN_ROWS);
    if (window.w < (int)strlen(HEADING) || window.h < MESSAGE_ROWS) {
        write_line(canvas, 0, window.w < length ? needs + strlen("needs ") : needs);
        return;
    }
    char has[MIN_COLUMNS];
    snprintf(has, sizeof has, "has %dx%d", window.w, window.h);
    write_line(canvas, window.h / 2 - 1, HEADING);
    write_line(canvas, window.h / 2, needs);
    write_line(canvas, window.h / 2 + 1, has);
}
