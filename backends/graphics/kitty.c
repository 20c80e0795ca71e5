#include "backends/graphics/kitty.h"

#include <assert.h>
#include <png.h>
#include <string.h>

#include "core/palette.h"

/* Show a PNG, leave the cursor where it is, and answer nothing. */
#define FIRST_KEYS "a=T,i=%s,p=1,f=100,C=1,q=2,%s"
#define TRANSIENT_KEY "N=1,"
#define CHUNK_LETTERS 4096
#define CHUNK_BYTES (CHUNK_LETTERS / 4 * 3)
#define BITS_PER_DOT 8
#define FASTEST_COMPRESSION 1
/* zlib goes over its whole hash table every 32 KB, so a smaller one is quicker. */
#define ZLIB_MEMORY_LEVEL 6

/* Cuts the PNG into commands as libpng writes it. */
struct chunker {
    struct spool *spool;
    uint8_t bytes[CHUNK_BYTES];
    size_t count;
};

static size_t encode_base64(const uint8_t *bytes, size_t count, char *letters)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = 0;
    for (size_t i = 0; i < count; i += 3) {
        size_t left = count - i;
        int group = bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0);
        group |= left > 2 ? bytes[i + 2] : 0;
        letters[length++] = alphabet[group >> 18];
        letters[length++] = alphabet[group >> 12 & 63];
        letters[length++] = (char)(left > 1 ? alphabet[group >> 6 & 63] : '=');
        letters[length++] = (char)(left > 2 ? alphabet[group & 63] : '=');
    }
    return length;
}

/* Finishes the command that is open, and opens another if there is more. */
static void send_chunk(struct chunker *chunker, bool more)
{
    char letters[CHUNK_LETTERS];
    spool_add(chunker->spool, more ? "m=1;" : "m=0;");
    spool_add_bytes(chunker->spool, letters,
                    encode_base64(chunker->bytes, chunker->count, letters));
    spool_add(chunker->spool, more ? "\033\\\033_G" : "\033\\");
    chunker->count = 0;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct chunker *chunker = png_get_io_ptr(png);
    while (count > 0) {
        if (chunker->count == CHUNK_BYTES) {
            send_chunk(chunker, true);
        }
        size_t room = CHUNK_BYTES - chunker->count;
        size_t part = count < room ? count : room;
        memcpy(chunker->bytes + chunker->count, bytes, part);
        chunker->count += part;
        bytes += part;
        count -= part;
    }
}

/* libpng's own would print on the picture. */
static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void write_header(png_structp png, png_infop info, const struct image *image)
{
    png_color colours[PALETTE_SIZE];
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        uint32_t rgb = palette[colour].rgb;
        colours[colour] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_set_IHDR(png, info, (png_uint_32)(image->size.w * image->factor),
                 (png_uint_32)(image->size.h * image->factor), BITS_PER_DOT, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colours, PALETTE_SIZE);
    png_set_check_for_invalid_index(png, 0);
    png_set_compression_level(png, FASTEST_COMPRESSION);
    png_set_compression_mem_level(png, ZLIB_MEMORY_LEVEL);
    /* Only the filters that the first row may use can be chosen later. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE | PNG_FILTER_UP);
    png_write_info(png, info);
}

static void enlarge_row(const struct image *image, int y, uint8_t *pixels)
{
    const uint8_t *dots = image_row(image, y);
    for (int x = 0; x < image->size.w; x++) {
        /* One store of a fixed size is quickest, and the next covers what is too much. */
        memset(pixels + x * image->factor, dots[x], sizeof(uint64_t));
    }
}

/* The Up filter makes a repeated row all zeros. */
static void write_rows(png_structp png, const struct image *image)
{
    _Static_assert(LARGEST_FACTOR <= sizeof(uint64_t), "a dot is one store");
    uint8_t pixels[MOST_DOTS_ACROSS * sizeof(uint64_t)];
    for (int y = 0; y < image->size.h; y++) {
        enlarge_row(image, y, pixels);
        for (int copy = 0; copy < image->factor; copy++) {
            if (y > 0 || copy > 0) {
                png_set_filter(png, PNG_FILTER_TYPE_BASE,
                               copy == 0 ? PNG_FILTER_NONE : PNG_FILTER_UP);
            }
            png_write_row(png, pixels);
        }
    }
}

static bool try_to_write(png_structp png, png_infop info, const struct image *image)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    write_header(png, info, image);
    write_rows(png, image);
    png_write_end(png, NULL);
    return true;
}

/* False without the memory. */
static bool write_png(const struct image *image, struct chunker *chunker)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, chunker, take_bytes, NULL);
    bool written = info != NULL && try_to_write(png, info, image);
    png_destroy_write_struct(&png, &info);
    return written;
}

void kitty_write(const struct image *image, bool odd, bool transient, struct spool *spool)
{
    assert(image->size.w <= MOST_DOTS_ACROSS && image->factor <= LARGEST_FACTOR);
    struct chunker chunker = {.spool = spool};
    spool_print(spool, "\033_G" FIRST_KEYS, odd ? KITTY_ODD_ID : KITTY_EVEN_ID,
                transient ? TRANSIENT_KEY : "");
    spool->failed |= !write_png(image, &chunker);
    send_chunk(&chunker, false);
    spool_add(spool, odd ? KITTY_DELETE(KITTY_EVEN_ID) : KITTY_DELETE(KITTY_ODD_ID));
}
