/* Sixteen bytes at a time, as the compiler's generic vectors: SSE on a PC and NEON on a Pi. */
#ifndef TTYCADE_RASTER_VECTOR_H
#define TTYCADE_RASTER_VECTOR_H

#include <stdint.h>
#include <string.h>

#define VECTOR_BYTES 16

typedef uint8_t bytes16 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t pair16 __attribute__((vector_size(VECTOR_BYTES)));

static inline bytes16 vector_load(const void *from)
{
    bytes16 value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void vector_store(void *to, bytes16 value)
{
    memcpy(to, &value, sizeof value);
}

#endif
