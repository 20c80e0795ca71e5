#include <ctype.h>

#include "backends/raster/pixel_draw.h"
#include "core/font.h"
#include "core/text.h"
#include "data/font.h"

#define FONT_COLUMNS 16
#define FONT_BOX ((struct size){6, 9})
#define INK_WIDTH 5
#define INK_HEIGHT 8
#define CAPITAL_HEIGHT 7

/* Empty rows and columns round the ink, for the rim and its shadow. */
#define MARGIN 1
/* An accent over a tall letter takes two rows more. */
#define ACCENT_ROWS 2
#define TOP (MARGIN + ACCENT_ROWS)
#define MASK_ROWS (TOP + 2 * INK_HEIGHT + MARGIN + 1)

/* One letter: bit x of row y. */
struct mask {
    uint32_t row[MASK_ROWS];
};

/* Where a line of text goes, and which way it runs. */
struct text_path {
    const struct pixel_canvas *canvas;
    struct point origin;
    struct point along, down;
};

static bool font_has_ink(int glyph, int x, int y)
{
    if (x < 0 || x >= INK_WIDTH || y < 0 || y >= INK_HEIGHT) {
        return false;
    }
    const struct picture *sheet = art_font.pixels;
    int index = glyph - ' ';
    x += index % FONT_COLUMNS * FONT_BOX.w;
    y += index / FONT_COLUMNS * FONT_BOX.h;
    return sheet->colours[y * sheet->size.w + x] != COLOUR_CLEAR;
}

static void stamp(struct mask *mask, int glyph, int top)
{
    for (int y = 0; y < INK_HEIGHT; y++) {
        for (int x = 0; x < INK_WIDTH; x++) {
            mask->row[top + y] |= (uint32_t)font_has_ink(glyph, x, y) << (x + MARGIN);
        }
    }
}

static struct mask small_mask(struct font_letter letter)
{
    struct mask mask = {{0}};
    stamp(&mask, letter.glyph, TOP);
    if (letter.mark != FONT_NO_MARK) {
        bool is_tall = mask.row[TOP] != 0;
        bool goes_over = letter.mark < FONT_CEDILLA;
        stamp(&mask, (int)letter.mark, is_tall && goes_over ? TOP - ACCENT_ROWS : TOP);
    }
    return mask;
}

/* Twice the size, with the steps of diagonals filled in and upright strokes thickened. */
static struct mask large_mask(int glyph)
{
    struct mask small =
        small_mask((struct font_letter){.glyph = glyph <= '~' ? toupper(glyph) : glyph});
    struct mask mask = {{0}};
    for (int y = 0; y < 2 * INK_HEIGHT; y++) {
        uint32_t here = small.row[y / 2 + TOP];
        uint32_t beside = small.row[y / 2 + TOP + (y % 2 == 0 ? -1 : 1)];
        uint32_t left_halves = here | (beside & (here << 1) & ~(beside << 1));
        uint32_t right_halves = here | (beside & (here >> 1) & ~(beside >> 1));
        uint32_t row = 0;
        for (int x = 0; x < INK_WIDTH; x++) {
            row |= (left_halves >> (x + MARGIN) & 1) << (2 * x);
            row |= (right_halves >> (x + MARGIN) & 1) << (2 * x + 1);
        }
        mask.row[y + TOP] = (row | row << 1) << MARGIN;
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

static struct point point_on(const struct text_path *path, int x, int y)
{
    return point_offset(path->origin, x * path->along.x + y * path->down.x,
                        x * path->along.y + y * path->down.y);
}

/* The pixels of so many masks' width, from a letter's corner. */
static struct rect box_on(const struct text_path *path, struct point corner, int width, int rows)
{
    int zoom = path->canvas->text_zoom;
    struct point first = point_offset(corner, -MARGIN, -TOP);
    return rect_through(point_on(path, first.x * zoom, first.y * zoom),
                        point_on(path, (first.x + width) * zoom - 1, (first.y + rows) * zoom - 1));
}

static void draw_dot(const struct text_path *path, int x, int y, enum colour colour)
{
    struct point at = point_on(path, x, y);
    if (rect_contains(path->canvas->clip, at)) {
        pixel_row(path->canvas, at.y)[at.x] = (uint8_t)colour;
    }
}

static void draw_bits(const struct text_path *path, struct point start, uint32_t bits,
                      enum colour colour)
{
    int zoom = path->canvas->text_zoom;
    for (; bits != 0; bits &= bits - 1) {
        int x = start.x + __builtin_ctz(bits);
        for (int down = 0; down < zoom; down++) {
            for (int along = 0; along < zoom; along++) {
                draw_dot(path, x * zoom + along, start.y * zoom + down, colour);
            }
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

static void draw_letter(const struct text_path *path, struct point corner, uint32_t character,
                        struct text_style style)
{
    bool large = style.size == TEXT_LARGE;
    struct font_letter letter = font_letter_of(character);
    letter.glyph = letter.glyph != 0 ? letter.glyph : '?';
    struct mask ink = large ? large_mask(letter.glyph) : small_mask(letter);
    struct mask rim = large || style.outlined ? rim_of(&ink, large) : ink;
    for (int y = 0; y < MASK_ROWS; y++) {
        struct point start = point_offset(corner, -MARGIN, y - TOP);
        draw_bits(path, start, rim.row[y] & ~ink.row[y], COLOUR_BLACK);
        draw_bits(path, start, ink.row[y], tone_of_row(style, y - TOP));
    }
}

static struct text_path path_of(const struct pixel_canvas *canvas, struct point at,
                                struct text_style style)
{
    static const struct point compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (struct text_path){canvas, pixel_at(canvas, at),
                              compass[int_wrap(style.quarter_turns, 4)],
                              compass[int_wrap(style.quarter_turns + 1, 4)]};
}

static int advance_of(struct text_style style)
{
    return style.size == TEXT_LARGE ? PIXEL_CAPITAL.w : PIXEL_LETTER.w;
}

static struct point first_corner(int letters, struct text_style style)
{
    bool large = style.size == TEXT_LARGE;
    return (struct point){aligned_start(style.align, letters * advance_of(style)) + large,
                          large ? -CAPITAL_HEIGHT : -INK_HEIGHT / 2};
}

static struct rect box_of_letters(const struct text_path *path, struct point corner, int letters,
                                  struct text_style style)
{
    int rows = style.size == TEXT_LARGE ? MASK_ROWS : TOP + INK_HEIGHT + MARGIN;
    return box_on(path, corner, letters * advance_of(style) + MARGIN, rows);
}

struct rect pixel_text_box(const struct pixel_canvas *canvas, struct point at, const char *text,
                           struct text_style style)
{
    struct text_path path = path_of(canvas, at, style);
    int letters = text_length(text);
    return box_of_letters(&path, first_corner(letters, style), letters, style);
}

void pixel_text(struct surface *surface, struct point at, const char *text, struct text_style style)
{
    struct pixel_canvas *canvas = pixel_canvas_of(surface);
    struct text_path path = path_of(canvas, at, style);
    struct point corner = first_corner(text_length(text), style);
    style.colour = style.colour != COLOUR_NONE ? style.colour : COLOUR_WHITE;
    for (; *text != '\0'; corner.x += advance_of(style)) {
        uint32_t character = text_next(&text);
        struct rect box = box_of_letters(&path, corner, 1, style);
        if (character != ' ' && !rect_is_empty(rect_intersect(box, canvas->clip))) {
            draw_letter(&path, corner, character, style);
        }
    }
}
