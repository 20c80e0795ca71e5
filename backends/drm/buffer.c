#include "backends/drm/buffer.h"

#include <sys/mman.h>
#include <xf86drmMode.h>

static const struct {
    uint8_t depth, bits;
} formats[] = {
    [PIXELS_XRGB8888] = {.depth = 24, .bits = 32},
    [PIXELS_RGB565] = {.depth = 16, .bits = 16},
};

bool buffer_create(struct buffer *buffer, int fd, struct size size, enum pixel_format format)
{
    uint32_t width = (uint32_t)size.w;
    uint32_t height = (uint32_t)size.h;
    uint8_t bits = formats[format].bits;
    uint32_t pitch = 0;
    uint64_t offset = 0;
    *buffer = (struct buffer){0};
    if (drmModeCreateDumbBuffer(fd, width, height, bits, 0, &buffer->handle, &pitch,
                                &buffer->bytes) != 0 ||
        drmModeAddFB(fd, width, height, formats[format].depth, bits, pitch, buffer->handle,
                     &buffer->id) != 0 ||
        drmModeMapDumbBuffer(fd, buffer->handle, &offset) != 0) {
        return false;
    }
    void *memory = mmap(NULL, buffer->bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
    if (memory == MAP_FAILED) {
        return false;
    }
    buffer->memory = memory;
    buffer->scanout = scanout_create((struct framebuffer){memory, pitch, size, format}, 0);
    return buffer->scanout != NULL;
}

void buffer_destroy(struct buffer *buffer, int fd)
{
    scanout_destroy(buffer->scanout);
    if (buffer->memory != NULL) {
        munmap(buffer->memory, buffer->bytes);
    }
    if (buffer->id != 0) {
        drmModeRmFB(fd, buffer->id);
    }
    if (buffer->handle != 0) {
        drmModeDestroyDumbBuffer(fd, buffer->handle);
    }
    *buffer = (struct buffer){0};
}
