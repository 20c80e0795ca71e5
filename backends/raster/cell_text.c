#include <ctype.h>
#include <string.h>

#include "backends/raster/cell_draw.h"
#include "data/font.h"

#define FONT_COLUMNS 16

static void put_glyph(struct cell_canvas *canvas, struct point at, char glyph,
                      struct text_style style)
{
    struct cell *cell = cell_at(canvas, at);
    if (cell == NULL) {
        return;
    }
    cell->glyph = (unsigned char)(glyph < ' ' || glyph > '~' ? '?' : glyph);
    cell->ink = (uint8_t)(style.colour != COLOUR_NONE ? style.colour : COLOUR_WHITE);
    if (style.outlined) {
        cell->paper = COLOUR_BLACK;
    }
}

/* Its blanks are drawn too: line art is unreadable with scenery showing through it. */
static void put_capital(struct cell_canvas *canvas, struct point corner, char letter,
                        struct text_style style, int width)
{
    const struct picture *sheet = art_font.cells;
    int capital = toupper((unsigned char)letter);
    int index = (capital < ' ' || capital > '_' ? '?' : capital) - ' ';
    const char *glyphs = sheet->glyphs + index / FONT_COLUMNS * CELL_CAPITAL.h * sheet->size.w +
                         index % FONT_COLUMNS * CELL_CAPITAL.w;
    for (int y = 0; y < CELL_CAPITAL.h; y++) {
        for (int x = 0; x < width; x++) {
            put_glyph(canvas, point_offset(corner, x, y), glyphs[y * sheet->size.w + x], style);
        }
    }
}

void cell_text(struct surface *surface, struct point at, const char *text, struct text_style style)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    struct point pen = project_point(&canvas->projection, at);
    int length = (int)strlen(text);
    if (style.size == TEXT_SMALL) {
        pen.x += aligned_start(style.align, length);
        for (int i = 0; i < length; i++) {
            put_glyph(canvas, point_offset(pen, i, 0), text[i], style);
        }
        return;
    }
    /* The last letter has no gap after it. */
    pen.x += aligned_start(style.align, length * CELL_CAPITAL.w - 1);
    for (int i = 0; i < length; i++) {
        struct point corner = point_offset(pen, i * CELL_CAPITAL.w, -CELL_CAPITAL.h / 2);
        put_capital(canvas, corner, text[i], style, CELL_CAPITAL.w - (i == length - 1));
    }
}
