#include "backends/headless/screenshot.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

#define CHANNELS 3
#define SET_INK 38
#define SET_PAPER 48

enum screenshot_kind screenshot_kind_of(const char *path)
{
    static const char *const endings[SCREENSHOT_UNKNOWN] = {
        [SCREENSHOT_PNG] = ".png",
        [SCREENSHOT_TEXT] = ".txt",
        [SCREENSHOT_ANSI] = ".ans",
    };
    const char *ending = strrchr(path, '.');
    enum screenshot_kind kind = 0;
    while (kind < SCREENSHOT_UNKNOWN &&
           (ending == NULL || strcasecmp(ending, endings[kind]) != 0)) {
        kind++;
    }
    return kind;
}

static bool cannot_write(const char *path, const char *cause, struct failure *failure)
{
    return fail(failure,
                "cannot write %s: %s; give --screenshot a file in a folder with room that "
                "you may write to",
                path, cause);
}

static uint8_t channel(uint32_t rgb, int index)
{
    return (uint8_t)(rgb >> (8 * (CHANNELS - 1 - index)));
}

bool screenshot_pixels(const char *path, struct framebuffer buffer, struct failure *failure)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)buffer.size.w,
                       .height = (png_uint_32)buffer.size.h,
                       .format = PNG_FORMAT_RGB};
    const uint32_t *pixels = buffer.memory;
    size_t count = (size_t)buffer.size.w * (size_t)buffer.size.h;
    uint8_t *bytes = malloc(count * CHANNELS);
    if (bytes == NULL) {
        return cannot_write(path, strerror(errno), failure);
    }
    for (size_t i = 0; i < count * CHANNELS; i++) {
        bytes[i] = channel(pixels[i / CHANNELS], (int)(i % CHANNELS));
    }
    /* libpng would delete a path that it could not finish writing. */
    FILE *file = fopen(path, "we");
    bool written = file != NULL && png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL) != 0;
    written = (file == NULL || fclose(file) == 0) && written;
    free(bytes);
    return written || cannot_write(path, strerror(errno), failure);
}

static void put_colour(FILE *file, int code, enum colour colour)
{
    uint32_t rgb = palette[colour].rgb;
    fprintf(file, "\033[%d;2;%d;%d;%dm", code, channel(rgb, 0), channel(rgb, 1), channel(rgb, 2));
}

static void put_row(FILE *file, const struct cell *row, int width, bool coloured)
{
    for (int x = 0; x < width; x++) {
        if (coloured && (x == 0 || row[x].ink != row[x - 1].ink)) {
            put_colour(file, SET_INK, row[x].ink);
        }
        if (coloured && (x == 0 || row[x].paper != row[x - 1].paper)) {
            put_colour(file, SET_PAPER, row[x].paper);
        }
        char bytes[sizeof(uint32_t)];
        fwrite(bytes, 1, (size_t)text_put(bytes, (uint32_t)row[x].glyph), file);
    }
    fputs(coloured ? "\033[m\n" : "\n", file);
}

bool screenshot_cells(const char *path, const struct cell_canvas *canvas, struct failure *failure)
{
    FILE *file = fopen(path, "we");
    if (file == NULL) {
        return cannot_write(path, strerror(errno), failure);
    }
    struct size size = canvas->projection.dots;
    bool coloured = screenshot_kind_of(path) == SCREENSHOT_ANSI;
    for (int y = 0; y < size.h; y++) {
        put_row(file, canvas->cells + y * size.w, size.w, coloured);
    }
    bool written = !ferror(file);
    return (fclose(file) == 0 && written) || cannot_write(path, strerror(errno), failure);
}
