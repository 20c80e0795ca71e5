#include "backends/raster/scanout.h"

#include <assert.h>
#include <stdlib.h>

#include "backends/raster/vector.h"

/* Changes are found in blocks of this many canvas pixels. */
#define BLOCK VECTOR_BYTES
#define MOST_PIXEL_BYTES 4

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
    bytes16 pattern[PALETTE_SIZE]; /* each colour in the buffer's format, repeated */

    struct size dots, magnified; /* of the canvas that the routes were laid for */
    struct route across, down;
    int *offsets; /* across.starts, in bytes */
    int stores_per_pixel;

    uint8_t *shown;       /* the lines that the buffer holds */
    uint8_t *gathered;    /* one line, where it is not contiguous in the canvas */
    uint8_t *expanded;    /* one row of the buffer */
    struct span *changes; /* in one line */
};

struct size turned_size(struct size size, int quarter_turns)
{
    return quarter_turns % 2 == 0 ? size : (struct size){size.h, size.w};
}

static bytes16 make_pattern(uint32_t rgb, struct framebuffer buffer)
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
        .shown = calloc(width, height),
        .gathered = calloc(width, 1),
        /* Every pixel is written as wide as the widest, so the last can overrun by that much. */
        .expanded = calloc(2 * width + VECTOR_BYTES, MOST_PIXEL_BYTES),
        .changes = calloc(width / BLOCK + 1, sizeof(struct span)),
    };
    if (!scanout->across.starts || !scanout->down.starts || !scanout->offsets || !scanout->shown ||
        !scanout->gathered || !scanout->expanded || !scanout->changes) {
        scanout_destroy(scanout);
        return NULL;
    }
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        scanout->pattern[colour] = make_pattern(palette[colour].rgb, buffer);
    }
    return scanout;
}

void scanout_destroy(struct scanout *scanout)
{
    if (scanout != NULL) {
        free(scanout->across.starts);
        free(scanout->down.starts);
        free(scanout->offsets);
        free(scanout->shown);
        free(scanout->gathered);
        free(scanout->expanded);
        free(scanout->changes);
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
    /* No pixel has this value, so everything counts as changed. */
    memset(scanout->shown, PALETTE_SIZE, (size_t)scanout->dots.w * (size_t)scanout->dots.h);
}

static const uint8_t *gather_line(struct scanout *scanout, const uint8_t *pixels, int index)
{
    struct route across = scanout->across;
    const uint8_t *first =
        pixels + across.origin + scanout->down.origin + index * scanout->down.stride;
    if (across.stride == 1) {
        return first;
    }
    uint8_t *gathered = scanout->gathered;
    for (int i = 0; i < across.count; i++) {
        gathered[i] = first[i * across.stride];
    }
    return gathered;
}

static int find_changes(const uint8_t *line, const uint8_t *shown, int length, struct span *changes)
{
    int count = 0;
    for (int left = 0; left < length; left += BLOCK) {
        int right = int_min(left + BLOCK, length);
        bool same = right - left == BLOCK
                        ? memcmp(line + left, shown + left, BLOCK) == 0
                        : memcmp(line + left, shown + left, (size_t)(right - left)) == 0;
        if (same) {
            continue;
        }
        if (count == 0 || changes[count - 1].right != left) {
            changes[count++].left = left;
        }
        changes[count - 1].right = right;
    }
    return count;
}

/* Writing too much and letting the next pixel cover it is faster than measuring each one. */
static inline void expand_with(const struct scanout *scanout, const uint8_t *line, struct span span,
                               int stores)
{
    const bytes16 *pattern = scanout->pattern;
    const int *offsets = scanout->offsets;
    uint8_t *expanded = scanout->expanded;
#pragma GCC unroll 4
    for (ptrdiff_t i = span.left; i < span.right; i++) {
        uint8_t *to = expanded + offsets[i];
        bytes16 colour = pattern[line[i]];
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

static void write_row(const struct scanout *scanout, int y, int change_count)
{
    uint8_t *row = (uint8_t *)scanout->buffer.memory + (size_t)y * scanout->buffer.pitch;
    for (int i = 0; i < change_count; i++) {
        int from = scanout->offsets[scanout->changes[i].left];
        int to = scanout->offsets[scanout->changes[i].right];
        memcpy(row + from, scanout->expanded + from, (size_t)(to - from));
    }
}

/* Returns the part of the buffer that it wrote. */
static struct rect update_line(struct scanout *scanout, const uint8_t *line, int index)
{
    int length = scanout->across.count;
    uint8_t *shown = scanout->shown + index * length;
    if (memcmp(line, shown, (size_t)length) == 0) {
        return (struct rect){0};
    }
    int count = find_changes(line, shown, length, scanout->changes);
    memcpy(shown, line, (size_t)length);
    for (int i = 0; i < count; i++) {
        expand(scanout, line, scanout->changes[i]);
    }
    struct span rows = {scanout->down.starts[index], scanout->down.starts[index + 1]};
    for (int y = rows.left; y < rows.right; y++) {
        write_row(scanout, y, count);
    }
    int left = scanout->across.starts[scanout->changes[0].left];
    int right = scanout->across.starts[scanout->changes[count - 1].right];
    return (struct rect){left, rows.left, right - left, rows.right - rows.left};
}

static struct rect rect_union(struct rect a, struct rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(rect_right(a), rect_right(b)) - x,
                         int_max(rect_bottom(a), rect_bottom(b)) - y};
}

static bool same_size(struct size a, struct size b)
{
    return a.w == b.w && a.h == b.h;
}

struct rect scanout_update(struct scanout *scanout, const struct pixel_canvas *canvas)
{
    if (!same_size(scanout->dots, canvas->projection.dots) ||
        !same_size(scanout->magnified, canvas->magnified)) {
        lay_routes(scanout, canvas);
    }
    struct rect damage = {0};
    for (int index = 0; index < scanout->down.count; index++) {
        const uint8_t *line = gather_line(scanout, canvas->pixels, index);
        damage = rect_union(damage, update_line(scanout, line, index));
    }
    return damage;
}
