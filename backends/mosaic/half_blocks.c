#include "backends/mosaic/half_blocks.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/mosaic/cell_writer.h"
#include "backends/raster/block_canvas.h"

struct half_blocks {
    struct presenter presenter;
    struct block_canvas canvas;
    struct cell_writer writer;
    const struct cell *frame; /* from `finish` until the next `begin` */
};

static struct half_blocks *blocks_of(struct presenter *presenter)
{
    assert(presenter->ops == &half_blocks_presenter);
    return (struct half_blocks *)presenter;
}

static const char *lacks(const struct terminfo *terminfo)
{
    if (!terminfo->unicode) {
        return "the blocks look needs a UTF-8 locale; set LC_ALL=C.UTF-8";
    }
    if (terminfo->wide_glyphs) {
        return "the blocks look needs block characters that are one cell wide";
    }
    if (!cell_writer_can_colour(terminfo)) {
        return "the blocks look needs 256 colours; unset NO_COLOR and set TERM to a type that has "
               "them, such as xterm-256color";
    }
    return NULL;
}

static struct presenter *open_blocks(const struct terminfo *terminfo)
{
    struct half_blocks *blocks = calloc(1, sizeof *blocks);
    if (blocks == NULL) {
        return NULL;
    }
    blocks->presenter.ops = &half_blocks_presenter;
    blocks->writer.terminfo = terminfo;
    return &blocks->presenter;
}

static void close_blocks(struct presenter *presenter)
{
    struct half_blocks *blocks = blocks_of(presenter);
    block_canvas_free(&blocks->canvas);
    cell_writer_free(&blocks->writer);
    free(blocks);
}

static bool fit(struct presenter *presenter, struct size window, enum colour_depth depth)
{
    assert(depth == DEPTH_FULL);
    struct half_blocks *blocks = blocks_of(presenter);
    return block_canvas_resize(&blocks->canvas, window) &&
           cell_writer_reset(&blocks->writer, window);
}

static struct surface *begin(struct presenter *presenter, struct staging staging)
{
    (void)staging;
    struct half_blocks *blocks = blocks_of(presenter);
    blocks->frame = NULL;
    return block_canvas_begin(&blocks->canvas);
}

static bool finish(struct presenter *presenter)
{
    struct half_blocks *blocks = blocks_of(presenter);
    blocks->frame = block_canvas_finish(&blocks->canvas);
    return cell_writer_differs(&blocks->writer, blocks->frame);
}

static void paint(struct presenter *presenter, struct spool *spool)
{
    struct half_blocks *blocks = blocks_of(presenter);
    assert(blocks->frame != NULL);
    cell_writer_paint(&blocks->writer, blocks->frame, spool);
}

const struct presenter_ops half_blocks_presenter = {
    .lacks = lacks,
    .open = open_blocks,
    .close = close_blocks,
    .fit = fit,
    .begin = begin,
    .finish = finish,
    .paint = paint,
};
