#include <ctype.h>

#include "backends/raster/cell_draw.h"
#include "core/text.h"
#include "data/font.h"

#define FONT_COLUMNS 16

static bool is_control(uint32_t character)
{
    const uint32_t last_control = 0x9f;
    return character < ' ' || (character > '~' && character <= last_control);
}

static void put_glyph(struct cell_canvas *canvas, struct point at, uint32_t glyph,
                      struct text_style style)
{
    struct cell *cell = cell_at(canvas, at);
    if (cell == NULL) {
        return;
    }
    cell->glyph = is_control(glyph) ? '?' : (int32_t)glyph;
    cell->ink = (uint8_t)(style.colour != COLOUR_NONE ? style.colour : COLOUR_WHITE);
    if (style.outlined) {
        cell->paper = COLOUR_BLACK;
    }
}

/* Its blanks are drawn too: line art is unreadable with scenery showing through it. */
static void put_capital(struct cell_canvas *canvas, struct point corner, uint32_t letter,
                        struct text_style style, int width)
{
    const struct picture *sheet = art_font.cells;
    int capital = letter > '~' ? '?' : toupper((int)letter);
    int index = (capital < ' ' || capital > '_' ? '?' : capital) - ' ';
    const char *glyphs = sheet->glyphs + index / FONT_COLUMNS * CELL_CAPITAL.h * sheet->size.w +
                         index % FONT_COLUMNS * CELL_CAPITAL.w;
    for (int y = 0; y < CELL_CAPITAL.h; y++) {
        for (int x = 0; x < width; x++) {
            put_glyph(canvas, point_offset(corner, x, y), (uint32_t)glyphs[y * sheet->size.w + x],
                      style);
        }
    }
}

void cell_text(struct surface *surface, struct point at, const char *text, struct text_style style)
{
    struct cell_canvas *canvas = cell_canvas_of(surface);
    struct point pen = project_point(&canvas->projection, at);
    int length = text_length(text);
    if (style.size == TEXT_SMALL) {
        pen.x += aligned_start(style.align, length);
        for (int i = 0; i < length; i++) {
            put_glyph(canvas, point_offset(pen, i, 0), text_next(&text), style);
        }
        return;
    }
    /* The last letter has no gap after it. */
    pen.x += aligned_start(style.align, length * CELL_CAPITAL.w - 1);
    for (int i = 0; i < length; i++) {
        struct point corner = point_offset(pen, i * CELL_CAPITAL.w, -CELL_CAPITAL.h / 2);
        put_capital(canvas, corner, text_next(&text), style, CELL_CAPITAL.w - (i == length - 1));
    }
}
