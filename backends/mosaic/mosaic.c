#include "backends/mosaic/mosaic.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/mosaic/cell_writer.h"
#include "backends/mosaic/repertoire.h"
#include "backends/raster/block_canvas.h"

struct mosaic {
    struct presenter presenter;
    struct block_canvas canvas;
    struct cell_writer writer;
    const struct cell *frame; /* from `finish` until the next `begin` */
};

static struct mosaic *mosaic_of(struct presenter *presenter)
{
    assert(presenter->ops == &mosaic_presenter || presenter->ops == &half_blocks_presenter);
    return (struct mosaic *)presenter;
}

static const char *lacks(const struct terminfo *terminfo)
{
    if (!terminfo->unicode) {
        return "block characters need a UTF-8 locale; set LC_ALL=C.UTF-8";
    }
    if (terminfo->wide_glyphs) {
        return "block characters must be one cell wide";
    }
    if (!cell_writer_can_colour(terminfo)) {
        return "block characters need 256 colours; unset NO_COLOR and set TERM to a type that has "
               "them, such as xterm-256color";
    }
    return NULL;
}

static struct presenter *open_as(const struct presenter_ops *ops, const struct terminfo *terminfo)
{
    struct mosaic *mosaic = calloc(1, sizeof *mosaic);
    if (mosaic == NULL) {
        return NULL;
    }
    mosaic->presenter.ops = ops;
    mosaic->writer.terminfo = terminfo;
    return &mosaic->presenter;
}

static struct presenter *open_mosaic(const struct terminfo *terminfo)
{
    return open_as(&mosaic_presenter, terminfo);
}

static struct presenter *open_half_blocks(const struct terminfo *terminfo)
{
    return open_as(&half_blocks_presenter, terminfo);
}

static void close_mosaic(struct presenter *presenter)
{
    struct mosaic *mosaic = mosaic_of(presenter);
    block_canvas_free(&mosaic->canvas);
    cell_writer_free(&mosaic->writer);
    free(mosaic);
}

static bool fit(struct presenter *presenter, struct size window, enum colour_depth depth)
{
    assert(depth == DEPTH_FULL);
    struct mosaic *mosaic = mosaic_of(presenter);
    enum block_set finest = repertoire_of(&mosaic->writer.terminfo->traits);
    enum block_set set = presenter->ops == &mosaic_presenter ? finest : BLOCKS_HALVES;
    if (!block_canvas_resize(&mosaic->canvas, window, set) ||
        !cell_writer_reset(&mosaic->writer, window)) {
        return false;
    }
    /* A terminal that draws nothing finer probably takes its blocks from a font. */
    mosaic->writer.spills = finest == BLOCKS_QUADRANTS;
    return true;
}

static struct surface *begin(struct presenter *presenter, struct staging staging)
{
    (void)staging;
    struct mosaic *mosaic = mosaic_of(presenter);
    mosaic->frame = NULL;
    return block_canvas_begin(&mosaic->canvas);
}

static bool finish(struct presenter *presenter)
{
    struct mosaic *mosaic = mosaic_of(presenter);
    mosaic->frame = block_canvas_finish(&mosaic->canvas);
    return cell_writer_differs(&mosaic->writer, mosaic->frame);
}

static void paint(struct presenter *presenter, struct spool *spool)
{
    struct mosaic *mosaic = mosaic_of(presenter);
    assert(mosaic->frame != NULL);
    cell_writer_paint(&mosaic->writer, mosaic->frame, spool);
}

const struct presenter_ops mosaic_presenter = {
    .lacks = lacks,
    .open = open_mosaic,
    .close = close_mosaic,
    .fit = fit,
    .begin = begin,
    .finish = finish,
    .paint = paint,
};

const struct presenter_ops half_blocks_presenter = {
    .lacks = lacks,
    .open = open_half_blocks,
    .close = close_mosaic,
    .fit = fit,
    .begin = begin,
    .finish = finish,
    .paint = paint,
};
