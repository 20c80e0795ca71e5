#include "backends/graphics/sixel.h"

#include <assert.h>
#include <string.h>

#include "core/fixed.h"
#include "core/palette.h"

/* Square pixels, of which those that are not set stay as they were; then the size. */
#define BEGIN_IMAGE "\033P0;1;0q\"1;1;%d;%d"
#define END_IMAGE "\033\\"
#define DEFINE_REGISTER "#%d;2;%d;%d;%d"
#define NEXT_BAND "-"
#define SAME_BAND '$'
#define NO_PIXELS '?'
#define SHORTEST_REPEAT 4
#define LONGEST_RUN (sizeof "!3600~")
#define MOST_REGISTERS 64

/* What one colour sets in a band: for each column of dots, a bit for each row of pixels. */
struct sixel_layer {
    int left, right; /* the columns that have any; empty if there are none */
    uint8_t bits[MOST_DOTS_ACROSS];
};

/* Registers belong to one image, and are given out as colours turn up in it. */
struct sixel_writer {
    const struct image *image;
    const uint8_t *shown;
    struct spool *spool;
    int registers;
    uint8_t register_after[PALETTE_SIZE]; /* one more than each colour's, or 0 */
    struct sixel_layer layers[MOST_REGISTERS];
};

int sixel_registers(void)
{
    int count = 0;
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        count += palette[colour].rgb != 0;
    }
    return count;
}

static int percent_of(uint32_t channel)
{
    return (int)((channel & UINT8_MAX) * 100 + UINT8_MAX / 2) / UINT8_MAX;
}

static struct sixel_layer *layer_for(struct sixel_writer *writer, uint8_t colour)
{
    if (writer->register_after[colour] == 0) {
        assert(writer->registers < MOST_REGISTERS);
        uint32_t rgb = palette[colour].rgb;
        spool_print(writer->spool, DEFINE_REGISTER, writer->registers, percent_of(rgb >> 16),
                    percent_of(rgb >> 8), percent_of(rgb));
        writer->layers[writer->registers] = (struct sixel_layer){.left = MOST_DOTS_ACROSS};
        writer->register_after[colour] = (uint8_t)++writer->registers;
    }
    return &writer->layers[writer->register_after[colour] - 1];
}

static bool row_differs(const struct sixel_writer *writer, int y)
{
    int width = writer->image->size.w;
    return memcmp(image_row(writer->image, y), writer->shown + y * width, (size_t)width) != 0;
}

static void gather_row(struct sixel_writer *writer, int y, uint8_t bits)
{
    int width = writer->image->size.w;
    const uint8_t *wanted = image_row(writer->image, y);
    const uint8_t *shown = writer->shown + y * width;
    for (int x = 0; x < width; x++) {
        if (wanted[x] != shown[x]) {
            struct sixel_layer *layer = layer_for(writer, wanted[x]);
            layer->bits[x] |= bits;
            layer->left = int_min(layer->left, x);
            layer->right = int_max(layer->right, x + 1);
        }
    }
}

/* The band whose first row of pixels is `top`. */
static void gather_band(struct sixel_writer *writer, int top)
{
    int factor = writer->image->factor;
    for (int y = top / factor; y < writer->image->size.h && y * factor < top + SIXEL_BAND; y++) {
        int first = int_max(y * factor - top, 0);
        int end = int_min((y + 1) * factor - top, SIXEL_BAND);
        if (row_differs(writer, y)) {
            gather_row(writer, y, (uint8_t)((1 << end) - (1 << first)));
        }
    }
}

static char *put_number(char *text, int number)
{
    int unit = 1;
    while (unit * 10 <= number) {
        unit *= 10;
    }
    for (; unit > 0; unit /= 10) {
        *text++ = (char)('0' + number / unit % 10);
    }
    return text;
}

static char *put_run(char *text, uint8_t bits, int count)
{
    if (count >= SHORTEST_REPEAT) {
        *text++ = '!';
        text = put_number(text, count);
        count = 1;
    }
    for (; count > 0; count--) {
        *text++ = (char)(NO_PIXELS + bits);
    }
    return text;
}

/* Leaves the layer empty. */
static void write_layer(struct sixel_writer *writer, int number, bool follows_another)
{
    struct sixel_layer *layer = &writer->layers[number];
    int factor = writer->image->factor;
    char line[(MOST_DOTS_ACROSS + 2) * LONGEST_RUN];
    char *end = line;
    if (follows_another) {
        *end++ = SAME_BAND;
    }
    *end++ = '#';
    end = put_number(end, number);
    end = put_run(end, 0, layer->left * factor);
    for (int x = layer->left; x < layer->right;) {
        int start = x;
        while (x < layer->right && layer->bits[x] == layer->bits[start]) {
            x++;
        }
        end = put_run(end, layer->bits[start], (x - start) * factor);
    }
    spool_add_bytes(writer->spool, line, (size_t)(end - line));
    memset(layer->bits + layer->left, 0, (size_t)(layer->right - layer->left));
    layer->left = MOST_DOTS_ACROSS;
    layer->right = 0;
}

static void write_band(struct sixel_writer *writer)
{
    bool any = false;
    for (int number = 0; number < writer->registers; number++) {
        if (writer->layers[number].right > 0) {
            write_layer(writer, number, any);
            any = true;
        }
    }
}

void sixel_write(const struct image *image, const uint8_t *shown, struct spool *spool)
{
    assert(image->size.w <= MOST_DOTS_ACROSS && image->factor <= LARGEST_FACTOR);
    struct sixel_writer writer = {.image = image, .shown = shown, .spool = spool};
    int rows = image->size.h;
    while (!row_differs(&writer, rows - 1)) {
        rows--;
        assert(rows > 0);
    }
    spool_print(spool, BEGIN_IMAGE, image->size.w * image->factor, rows * image->factor);
    for (int top = 0; top < rows * image->factor; top += SIXEL_BAND) {
        spool_add(spool, top > 0 ? NEXT_BAND : ""); /* one after the last could scroll */
        gather_band(&writer, top);
        write_band(&writer);
    }
    spool_add(spool, END_IMAGE);
}
