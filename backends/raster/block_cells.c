/* From dots to characters: each cell takes the two colours that best stand for its dots. */
#include <assert.h>

#include "backends/raster/block_draw.h"
#include "backends/raster/pixel_draw.h"

/* The dots of one cell, along the rows. */
struct cell_dots {
    uint8_t colour[MOST_CELL_DOTS];
    int count;
    bool flat;
};

static void gather(struct cell_dots *dots, const struct block_canvas *canvas, const uint8_t *corner)
{
    int pitch = canvas->dots.projection.dots.w;
    int differences = 0;
    dots->count = 0;
    for (int y = 0; y < canvas->cell.h; y++) {
        for (int x = 0; x < canvas->cell.w; x++) {
            differences |= corner[y * pitch + x] ^ *corner;
            dots->colour[dots->count++] = corner[y * pitch + x];
        }
    }
    assert(dots->count > 0);
    dots->flat = differences == 0;
}

static void count_colours(struct colour_tally *tally, const struct cell_dots *dots)
{
    tally->count = 0;
    for (int i = 0; i < dots->count; i++) {
        colour_tally_add(tally, dots->colour[i], 1);
    }
}

/* The top left dot is always paper. Many fonts leave a seam above their blocks, and it gives each
 * picture one spelling. */
static struct cell best_blocks(const struct block_canvas *canvas, const struct cell_dots *dots)
{
    if (dots->flat) {
        return (struct cell){' ', dots->colour[0], dots->colour[0]};
    }
    struct colour_tally tally;
    count_colours(&tally, dots);
    struct colour_pair pair = block_best_pair(canvas->colours, &tally);
    const uint16_t *to_first = canvas->colours->unlikeness[pair.first];
    const uint16_t *to_second = canvas->colours->unlikeness[pair.second];
    unsigned second = 0;
    for (int i = 0; i < dots->count; i++) {
        second |= (unsigned)(to_second[dots->colour[i]] < to_first[dots->colour[i]]) << i;
    }
    if (second % 2 == 0) {
        return (struct cell){block_glyph(canvas->set, second), pair.second, pair.first};
    }
    unsigned all = (1U << dots->count) - 1;
    return (struct cell){block_glyph(canvas->set, all & ~second), pair.first, pair.second};
}

/* The commonest colour that is not the ink. */
static uint8_t paper_for(const struct cell_dots *dots, int ink)
{
    struct colour_tally tally;
    count_colours(&tally, dots);
    uint8_t paper = ink == COLOUR_BLACK ? COLOUR_SILVER : COLOUR_BLACK;
    int most = 0;
    for (int i = 0; i < tally.count; i++) {
        if (tally.colour[i] != ink && tally.amount[i] >= most) {
            paper = tally.colour[i];
            most = tally.amount[i];
        }
    }
    return paper;
}

static bool shows_text(struct cell text, const struct cell_dots *dots)
{
    if ((text.ink & SIGN_LETTER) != 0) {
        return dots->flat && dots->colour[0] == text.paper;
    }
    return text.glyph != '\0' && (text.glyph != ' ' || text.paper != COLOUR_NONE);
}

static struct cell merge(const struct block_canvas *canvas, struct cell text,
                         const struct cell_dots *dots)
{
    if (!shows_text(text, dots)) {
        return best_blocks(canvas, dots);
    }
    text.ink &= (uint16_t)~SIGN_LETTER;
    text.paper = text.paper != COLOUR_NONE ? text.paper : paper_for(dots, text.ink);
    return text;
}

const struct cell *block_canvas_finish(struct block_canvas *canvas)
{
    struct size size = canvas->text.projection.dots;
    for (int y = 0; y < size.h; y++) {
        struct cell *cells = canvas->text.cells + y * size.w;
        const uint8_t *corner = pixel_row(&canvas->dots, y * canvas->cell.h);
        for (int x = 0; x < size.w; x++, corner += canvas->cell.w) {
            struct cell_dots dots;
            gather(&dots, canvas, corner);
            cells[x] = merge(canvas, cells[x], &dots);
        }
    }
    return canvas->text.cells;
}
