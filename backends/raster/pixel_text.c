#include <ctype.h>
#include <string.h>

#include "backends/raster/pixel_draw.h"
#include "data/font.h"

#define FONT_COLUMNS 16
#define FONT_BOX ((struct size){6, 9})
#define INK_WIDTH 5
#define INK_HEIGHT 8
#define CAPITAL_HEIGHT 7

/* Empty rows and columns round the ink, for the rim and its shadow. */
#define MARGIN 1
#define MASK_ROWS (2 * INK_HEIGHT + 2 * MARGIN + 1)

/* One letter: bit x of row y. */
struct mask {
    uint32_t row[MASK_ROWS];
};

/* Where a line of text goes, and which way it runs. */
struct text_path {
    struct pixel_canvas *canvas;
    struct point origin;
    struct point along, down;
};

static bool font_has_ink(char letter, int x, int y)
{
    if (x < 0 || x >= INK_WIDTH || y < 0 || y >= INK_HEIGHT) {
        return false;
    }
    const struct picture *sheet = art_font.pixels;
    int index = (letter < ' ' || letter > '~' ? '?' : letter) - ' ';
    x += index % FONT_COLUMNS * FONT_BOX.w;
    y += index / FONT_COLUMNS * FONT_BOX.h;
    return sheet->colours[y * sheet->size.w + x] != COLOUR_CLEAR;
}

static struct mask small_mask(char letter)
{
    struct mask mask = {{0}};
    for (int y = 0; y < INK_HEIGHT; y++) {
        for (int x = 0; x < INK_WIDTH; x++) {
            mask.row[y + MARGIN] |= (uint32_t)font_has_ink(letter, x, y) << (x + MARGIN);
        }
    }
    return mask;
}

/* Twice the size, with the steps of diagonals filled in and upright strokes thickened. */
static struct mask large_mask(char letter)
{
    struct mask small = small_mask((char)toupper((unsigned char)letter));
    struct mask mask = {{0}};
    for (int y = 0; y < 2 * INK_HEIGHT; y++) {
        uint32_t here = small.row[y / 2 + MARGIN];
        uint32_t beside = small.row[y / 2 + MARGIN + (y % 2 == 0 ? -1 : 1)];
        uint32_t left_halves = here | (beside & (here << 1) & ~(beside << 1));
        uint32_t right_halves = here | (beside & (here >> 1) & ~(beside >> 1));
        uint32_t row = 0;
        for (int x = 0; x < INK_WIDTH; x++) {
            row |= (left_halves >> (x + MARGIN) & 1) << (2 * x);
            row |= (right_halves >> (x + MARGIN) & 1) << (2 * x + 1);
        }
        mask.row[y + MARGIN] = (row | row << 1) << MARGIN;
    }
    return mask;
}

/* One pixel all round, and `drop` more below as a shadow. */
static struct mask rim_of(const struct mask *ink, int drop)
{
    struct mask rim = {{0}};
    for (int y = MARGIN; y + 1 + drop < MASK_ROWS; y++) {
        uint32_t widened = ink->row[y] | ink->row[y] << 1 | ink->row[y] >> 1;
        for (int near = y - 1; near <= y + 1 + drop; near++) {
            rim.row[near] |= widened;
        }
    }
    return rim;
}

static void draw_bits(const struct text_path *path, struct point start, uint32_t bits,
                      enum colour colour)
{
    for (; bits != 0; bits &= bits - 1) {
        int x = start.x + __builtin_ctz(bits);
        struct point at = point_offset(path->origin, x * path->along.x + start.y * path->down.x,
                                       x * path->along.y + start.y * path->down.y);
        if (rect_contains(path->canvas->clip, at)) {
            pixel_row(path->canvas, at.y)[at.x] = (uint8_t)colour;
        }
    }
}

/* Large letters are lit from above. */
static enum colour tone_of_row(struct text_style style, int row)
{
    const int lit_rows = 5;
    const int shaded_from = 12;
    if (style.size == TEXT_SMALL || (row >= lit_rows && row < shaded_from)) {
        return style.colour;
    }
    return row < lit_rows ? palette[style.colour].lighter : palette[style.colour].darker;
}

static void draw_letter(const struct text_path *path, struct point corner, char letter,
                        struct text_style style)
{
    bool large = style.size == TEXT_LARGE;
    struct mask ink = large ? large_mask(letter) : small_mask(letter);
    struct mask rim = large || style.outlined ? rim_of(&ink, large) : ink;
    for (int y = 0; y < MASK_ROWS; y++) {
        struct point start = point_offset(corner, -MARGIN, y - MARGIN);
        draw_bits(path, start, rim.row[y] & ~ink.row[y], COLOUR_BLACK);
        draw_bits(path, start, ink.row[y], tone_of_row(style, y - MARGIN));
    }
}

void pixel_text(struct surface *surface, struct point at, const char *text, struct text_style style)
{
    static const struct point compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct text_path path = {canvas, pixel_at(canvas, at),
                             compass[int_wrap(style.quarter_turns, 4)],
                             compass[int_wrap(style.quarter_turns + 1, 4)]};
    bool large = style.size == TEXT_LARGE;
    int advance = large ? PIXEL_CAPITAL.w : PIXEL_LETTER.w;
    struct point corner = {aligned_start(style.align, (int)strlen(text) * advance) + large,
                           large ? -CAPITAL_HEIGHT : -INK_HEIGHT / 2};
    style.colour = style.colour != COLOUR_NONE ? style.colour : COLOUR_WHITE;
    for (; *text != '\0'; text++, corner.x += advance) {
        if (*text != ' ') {
            draw_letter(&path, corner, *text, style);
        }
    }
}
