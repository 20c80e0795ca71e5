#include "backends/mosaic/cell_writer.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "backends/mosaic/row_shift.h"
#include "backends/raster/block_glyphs.h"
#include "backends/tty/glyphs.h"

#define CSI "\033["

static bool is_rendition(const char *text)
{
    return strncmp(text, CSI, strlen(CSI)) == 0 && text[strlen(text) - 1] == 'm';
}

bool cell_writer_can_colour(const struct terminfo *terminfo)
{
    return terminfo->ansi && is_rendition(terminfo->ink[COLOUR_BLACK].text) &&
           is_rendition(terminfo->paper[COLOUR_BLACK].text);
}

bool cell_writer_reset(struct cell_writer *writer, struct size size)
{
    /* A zeroed cell matches none that is drawn. */
    struct cell *shown = calloc((size_t)size.w * (size_t)size.h, sizeof *shown);
    if (shown == NULL) {
        return false;
    }
    free(writer->shown);
    *writer = (struct cell_writer){.terminfo = writer->terminfo, .size = size, .shown = shown};
    return true;
}

void cell_writer_free(struct cell_writer *writer)
{
    free(writer->shown);
    writer->shown = NULL;
}

static bool any_differs(const struct cell *shown, const struct cell *wanted, int count)
{
    for (int i = 0; i < count; i++) {
        if (!cells_look_alike(shown[i], wanted[i])) {
            return true;
        }
    }
    return false;
}

bool cell_writer_differs(const struct cell_writer *writer, const struct cell *cells)
{
    return any_differs(writer->shown, cells, writer->size.w * writer->size.h);
}

static void move_to(struct cell_writer *writer, struct point to, struct spool *spool)
{
    char text[sizeof CSI "-2147483648;-2147483648H"] = "";
    int gap = to.x - writer->cursor.x;
    if (to.y != writer->cursor.y || gap < 0) {
        snprintf(text, sizeof text, CSI "%d;%dH", to.y + 1, to.x + 1);
    } else if (gap > 0) {
        snprintf(text, sizeof text, gap == 1 ? CSI "C" : CSI "%dC", gap);
    }
    spool_add(spool, text);
    writer->cursor = to;
}

static void set_colours(struct cell_writer *writer, struct cell cell, struct spool *spool)
{
    assert(cell.ink < PALETTE_SIZE && cell.paper < PALETTE_SIZE);
    const char *ink = writer->terminfo->ink[cell.ink].text;
    const char *paper = writer->terminfo->paper[cell.paper].text;
    bool new_ink = cell.ink != writer->ink && cell.glyph != ' ';
    bool new_paper = cell.paper != writer->paper;
    if (new_ink && new_paper) {
        /* As one sequence: the first loses its end, and the second its start. */
        spool_add_bytes(spool, ink, strlen(ink) - strlen("m"));
        spool_add(spool, ";");
        spool_add(spool, paper + strlen(CSI));
    } else if (new_ink || new_paper) {
        spool_add(spool, new_ink ? ink : paper);
    }
    writer->ink = new_ink ? cell.ink : writer->ink;
    writer->paper = cell.paper;
}

static void put_glyph(struct cell_writer *writer, int32_t glyph, struct spool *spool)
{
    char bytes[MB_LEN_MAX];
    /* The C library may be older than the terminal, and know no width for a block. */
    glyph = is_block_glyph(glyph) ? glyph : glyph_or_stand_in(writer->terminfo, glyph);
    size_t count = wcrtomb(bytes, (wchar_t)glyph, NULL);
    assert(count != (size_t)-1);
    spool_add_bytes(spool, bytes, count);
    writer->cursor.x++;
}

static void shift_row(struct cell_writer *writer, int y, int shift, struct spool *spool)
{
    char text[sizeof CSI "-2147483648P"];
    snprintf(text, sizeof text, CSI "%dP", shift);
    move_to(writer, (struct point){0, y}, spool);
    spool_add(spool, text);
    row_shift_apply(writer->shown + y * writer->size.w, writer->size.w, shift);
}

static bool leaves_slivers(const struct cell_writer *writer, struct cell shown, struct cell wanted)
{
    return writer->spills && is_block_glyph(shown.glyph) && !cells_look_alike(shown, wanted);
}

static void paint_row(struct cell_writer *writer, int y, const struct cell *wanted,
                      struct spool *spool)
{
    struct cell *shown = writer->shown + y * writer->size.w;
    bool from_left = false;
    for (int x = 0; x < writer->size.w; x++) {
        bool has_sliver = from_left || (x + 1 < writer->size.w &&
                                        leaves_slivers(writer, shown[x + 1], wanted[x + 1]));
        from_left = leaves_slivers(writer, shown[x], wanted[x]);
        if (has_sliver || !cells_look_alike(shown[x], wanted[x])) {
            move_to(writer, (struct point){x, y}, spool);
            set_colours(writer, wanted[x], spool);
            put_glyph(writer, wanted[x].glyph, spool);
            shown[x] = wanted[x];
        }
    }
}

void cell_writer_paint(struct cell_writer *writer, const struct cell *cells, struct spool *spool)
{
    int width = writer->size.w;
    if (!writer->cleared) {
        spool_add(spool, writer->terminfo->clear_all.text);
        writer->cleared = true;
    }
    writer->cursor.x = width; /* so that one stray byte cannot displace every later frame */
    int shift = 0;
    for (int y = 0; y < writer->size.h; y++) {
        const struct cell *shown = writer->shown + y * width;
        const struct cell *wanted = cells + y * width;
        if (!any_differs(shown, wanted, width)) {
            continue;
        }
        shift = writer->terminfo->shifts_rows ? row_shift_choose(shown, wanted, width, shift) : 0;
        if (shift > 0) {
            shift_row(writer, y, shift, spool);
        }
        paint_row(writer, y, wanted, spool);
    }
}
