/* A dumb buffer that the display can show, with the scaler that keeps it up to date. */
#ifndef TTYCADE_DRM_BUFFER_H
#define TTYCADE_DRM_BUFFER_H

#include "backends/raster/scanout.h"

struct buffer {
    uint32_t handle;
    uint32_t id; /* as a framebuffer */
    void *memory;
    uint64_t bytes;
    struct scanout *scanout;
};

/* It starts black. On failure errno says why, and it must still be destroyed. */
bool buffer_create(struct buffer *buffer, int fd, struct size size, enum pixel_format format);
/* Harmless on one that is all zeros, which is how it leaves it. */
void buffer_destroy(struct buffer *buffer, int fd);

#endif
