#include "backends/raster/scanout.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/raster/changes.h"
#include "backends/raster/vector.h"

#define MOST_PIXEL_BYTES 4
#define CACHE_LINE 64

/* Two 32-bit pixels, anywhere in a row. */
typedef uint64_t pixel_pair __attribute__((aligned(MOST_PIXEL_BYTES), may_alias));

/* How one axis of the buffer runs through the canvas. */
struct route {
    int count;        /* canvas pixels along it */
    ptrdiff_t stride; /* from one of them to the next */
    ptrdiff_t origin; /* what this axis adds to the offset of the first */
    int *starts;      /* where each begins in the buffer, and then where the last one ends */
};

/* A "line" is the row or column of the canvas that becomes a run of equal rows in the buffer. */
struct scanout {
    struct framebuffer buffer;
    int quarter_turns;
    int pixel_bytes;
    words16 pattern[PALETTE_SIZE];    /* each colour in the buffer's format, repeated */
    pixel_pair pair_of[PALETTE_SIZE]; /* the first half of each */

    struct size dots, magnified; /* of the canvas that the routes were laid for */
    struct route across, down;
    int *offsets; /* across.starts, in bytes */
    int stores_per_pixel;
    bool doubles; /* every pixel becomes two by two of 32 bits, in whole blocks */

    struct changes changes; /* since what the buffer holds */
    uint8_t *expanded;      /* one row of the buffer */
};

struct size turned_size(struct size size, int quarter_turns)
{
    return quarter_turns % 2 == 0 ? size : (struct size){size.h, size.w};
}

static words16 make_pattern(uint32_t rgb, struct framebuffer buffer)
{
    if (buffer.blue_on_top) {
        rgb = (rgb & 0xff) << 16 | (rgb & 0xff00) | (rgb >> 16 & 0xff);
    }
    if (buffer.format == PIXELS_RGB565) {
        uint32_t packed = (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x07e0) | (rgb >> 3 & 0x001f);
        rgb = packed | packed << 16;
    }
    uint32_t words[] = {rgb, rgb, rgb, rgb};
    return vector_load(words);
}

struct scanout *scanout_create(struct framebuffer buffer, int quarter_turns)
{
    assert(quarter_turns >= 0 && quarter_turns < 4);
    struct scanout *scanout = malloc(sizeof *scanout);
    if (scanout == NULL) {
        return NULL;
    }
    size_t width = (size_t)buffer.size.w;
    size_t height = (size_t)buffer.size.h;
    *scanout = (struct scanout){
        .buffer = buffer,
        .quarter_turns = quarter_turns,
        .pixel_bytes = buffer.format == PIXELS_RGB565 ? 2 : MOST_PIXEL_BYTES,
        .across.starts = calloc(width + 1, sizeof(int)),
        .down.starts = calloc(height + 1, sizeof(int)),
        .offsets = calloc(width + 1, sizeof(int)),
        /* Every pixel is written as wide as the widest, so the last can overrun by that much. */
        .expanded = calloc(2 * width + VECTOR_BYTES, MOST_PIXEL_BYTES),
    };
    if (!changes_init(&scanout->changes, buffer.size) || !scanout->across.starts ||
        !scanout->down.starts || !scanout->offsets || !scanout->expanded) {
        scanout_destroy(scanout);
        return NULL;
    }
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        scanout->pattern[colour] = make_pattern(palette[colour].rgb, buffer);
        memcpy(&scanout->pair_of[colour], &scanout->pattern[colour], sizeof(pixel_pair));
    }
    return scanout;
}

void scanout_destroy(struct scanout *scanout)
{
    if (scanout != NULL) {
        free(scanout->across.starts);
        free(scanout->down.starts);
        free(scanout->offsets);
        free(scanout->expanded);
        changes_free(&scanout->changes);
        free(scanout);
    }
}

void scanout_turn(struct scanout *scanout, int quarter_turns)
{
    assert(quarter_turns >= 0 && quarter_turns < 4);
    scanout->quarter_turns = quarter_turns;
    scanout->dots = (struct size){0};
}

static void lay_route(struct route *route, const struct pixel_canvas *canvas, bool vertical,
                      bool reversed)
{
    struct size dots = canvas->projection.dots;
    int count = vertical ? dots.h : dots.w;
    int magnified = vertical ? canvas->magnified.h : canvas->magnified.w;
    int screen = vertical ? canvas->screen.h : canvas->screen.w;
    ptrdiff_t stride = vertical ? dots.w : 1;
    route->count = count;
    route->stride = reversed ? -stride : stride;
    route->origin = reversed ? (count - 1) * stride : 0;
    for (int i = 0; i <= count; i++) {
        int start = int_min((i * magnified + count - 1) / count, screen);
        route->starts[reversed ? count - i : i] = reversed ? screen - start : start;
    }
}

static bool same_size(struct size a, struct size b)
{
    return a.w == b.w && a.h == b.h;
}

static void lay_routes(struct scanout *scanout, const struct pixel_canvas *canvas)
{
    int turns = scanout->quarter_turns;
    lay_route(&scanout->across, canvas, turns % 2 == 1, turns == 1 || turns == 2);
    lay_route(&scanout->down, canvas, turns % 2 == 0, turns >= 2);
    int widest = 0;
    for (int i = 0; i < scanout->across.count; i++) {
        widest = int_max(widest, scanout->across.starts[i + 1] - scanout->across.starts[i]);
        scanout->offsets[i + 1] = scanout->across.starts[i + 1] * scanout->pixel_bytes;
    }
    scanout->stores_per_pixel = (widest * scanout->pixel_bytes + VECTOR_BYTES - 1) / VECTOR_BYTES;
    scanout->dots = canvas->projection.dots;
    scanout->magnified = canvas->magnified;
    struct size doubled = {2 * scanout->dots.w, 2 * scanout->dots.h};
    scanout->doubles =
        same_size(canvas->magnified, doubled) && same_size(canvas->screen, doubled) &&
        scanout->pixel_bytes == MOST_PIXEL_BYTES && scanout->across.count % CHANGE_BLOCK == 0;
    changes_reset(&scanout->changes, scanout->dots);
}

static void mirror_spans(struct span *spans, int count, int length)
{
    for (int i = 0, j = count - 1; i <= j; i++, j--) {
        struct span first = spans[i];
        struct span last = spans[j];
        spans[i] = (struct span){length - last.right, length - last.left};
        spans[j] = (struct span){length - first.right, length - first.left};
    }
}

/* Returns how many parts of the line have changed, and leaves them in the buffer's order. */
static int find_changes(struct scanout *scanout, const uint8_t *pixels, int index)
{
    struct changes *changes = &scanout->changes;
    int place = scanout->down.stride > 0 ? index : scanout->down.count - 1 - index;
    int count = scanout->quarter_turns % 2 == 0 ? changes_in_row(changes, pixels, place)
                                                : changes_in_column(changes, place);
    if (scanout->across.stride < 0) {
        mirror_spans(changes->spans, count, scanout->across.count);
    }
    return count;
}

/* Writing too much and letting the next pixel cover it is faster than measuring each one. */
static inline void expand_with(const struct scanout *scanout, const uint8_t *line, struct span span,
                               int stores)
{
    const words16 *pattern = scanout->pattern;
    const int *offsets = scanout->offsets;
    uint8_t *expanded = scanout->expanded;
    ptrdiff_t stride = scanout->across.stride;
#pragma GCC unroll 4
    for (ptrdiff_t i = span.left; i < span.right; i++) {
        uint8_t *to = expanded + offsets[i];
        words16 colour = pattern[line[i * stride]];
        for (int store = 0; store < stores; store++) {
            vector_store(to + store * VECTOR_BYTES, colour);
        }
    }
}

/* The counts that screens up to 1440p need are constants here, so that the inner loop vanishes. */
static void expand(const struct scanout *scanout, const uint8_t *line, struct span span)
{
    if (scanout->stores_per_pixel == 1) {
        expand_with(scanout, line, span, 1);
    } else if (scanout->stores_per_pixel == 2) {
        expand_with(scanout, line, span, 2);
    } else {
        expand_with(scanout, line, span, scanout->stores_per_pixel);
    }
}

static void *buffer_row(const struct scanout *scanout, int y)
{
    return (uint8_t *)scanout->buffer.memory + (size_t)y * scanout->buffer.pitch;
}

/* Where the buffer is cached memory, short writes would otherwise wait for it one by one. Unless it
 * is inlined, gcc takes this for a function that does nothing, and drops it. */
__attribute__((always_inline)) static inline void prefetch_rows(const struct scanout *scanout,
                                                                struct span rows, int span_count)
{
    const struct span *spans = scanout->changes.spans;
    for (int y = rows.left; y < rows.right; y++) {
        const uint8_t *row = buffer_row(scanout, y);
        for (int i = 0; i < span_count; i++) {
            int from = scanout->offsets[spans[i].left] / CACHE_LINE * CACHE_LINE;
            for (; from < scanout->offsets[spans[i].right]; from += CACHE_LINE) {
                __builtin_prefetch(row + from, 1);
            }
        }
    }
}

static void write_scaled(const struct scanout *scanout, const uint8_t *line, struct span rows,
                         int span_count)
{
    const struct span *spans = scanout->changes.spans;
    prefetch_rows(scanout, rows, span_count);
    for (int i = 0; i < span_count; i++) {
        expand(scanout, line, spans[i]);
    }
    for (int y = rows.left; y < rows.right; y++) {
        uint8_t *row = buffer_row(scanout, y);
        for (int i = 0; i < span_count; i++) {
            int from = scanout->offsets[spans[i].left];
            int to = scanout->offsets[spans[i].right];
            memcpy(row + from, scanout->expanded + from, (size_t)(to - from));
        }
    }
}

/* Each row gets a whole cache line at a time, which is what write-combining memory needs. */
static void write_doubled_block(const pixel_pair *pair_of, const uint8_t *from, ptrdiff_t stride,
                                pixel_pair *upper, pixel_pair *lower)
{
    pixel_pair pairs[CHANGE_BLOCK];
#pragma GCC unroll 8
    for (int i = 0; i < CHANGE_BLOCK; i++) {
        pairs[i] = pair_of[from[i * stride]];
    }
#pragma GCC unroll 8
    for (int i = 0; i < CHANGE_BLOCK; i++) {
        upper[i] = pairs[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < CHANGE_BLOCK; i++) {
        lower[i] = pairs[i];
    }
}

/* At 800x480, the usual size of a Pi's panel, pixels go straight to the buffer. */
static void write_doubled(const struct scanout *scanout, const uint8_t *line, struct span rows,
                          int span_count)
{
    ptrdiff_t stride = scanout->across.stride;
    pixel_pair *upper = buffer_row(scanout, rows.left);
    pixel_pair *lower = buffer_row(scanout, rows.left + 1);
    for (int i = 0; i < span_count; i++) {
        struct span span = scanout->changes.spans[i];
        for (ptrdiff_t x = span.left; x < span.right; x += CHANGE_BLOCK) {
            write_doubled_block(scanout->pair_of, line + x * stride, stride, upper + x, lower + x);
        }
    }
}

/* Returns the part of the buffer that it wrote. */
static struct rect update_line(struct scanout *scanout, const uint8_t *pixels, int index)
{
    int count = find_changes(scanout, pixels, index);
    if (count == 0) {
        return (struct rect){0};
    }
    const uint8_t *line =
        pixels + scanout->across.origin + scanout->down.origin + index * scanout->down.stride;
    struct span rows = {scanout->down.starts[index], scanout->down.starts[index + 1]};
    if (scanout->doubles) {
        write_doubled(scanout, line, rows, count);
    } else {
        write_scaled(scanout, line, rows, count);
    }
    int left = scanout->across.starts[scanout->changes.spans[0].left];
    int right = scanout->across.starts[scanout->changes.spans[count - 1].right];
    return (struct rect){left, rows.left, right - left, rows.right - rows.left};
}

struct rect scanout_update(struct scanout *scanout, const struct pixel_canvas *canvas)
{
    if (!same_size(scanout->dots, canvas->projection.dots) ||
        !same_size(scanout->magnified, canvas->magnified)) {
        lay_routes(scanout, canvas);
    }
    if (scanout->quarter_turns % 2 == 1) {
        changes_compare_columns(&scanout->changes, canvas->pixels);
    }
    struct rect damage = {0};
    for (int index = 0; index < scanout->down.count; index++) {
        damage = rect_union(damage, update_line(scanout, canvas->pixels, index));
    }
    return damage;
}
