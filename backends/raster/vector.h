/* Sixteen bytes at a time, as the compiler's generic vectors: SSE on a PC, NEON on a 64-bit Pi, and
 * four ordinary words on a 32-bit one. */
#ifndef TTYCADE_RASTER_VECTOR_H
#define TTYCADE_RASTER_VECTOR_H

#include <stdint.h>
#include <string.h>

#define VECTOR_BYTES 16

typedef uint8_t bytes16 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t words16 __attribute__((vector_size(VECTOR_BYTES)));
typedef words16 unaligned16 __attribute__((aligned(1), may_alias));

static inline words16 vector_load(const void *from)
{
    return *(const unaligned16 *)from;
}

static inline void vector_store(void *to, words16 value)
{
    *(unaligned16 *)to = value;
}

/* A mask of the bytes that are `byte`. Like a colour, each byte has only seven bits that count. */
static inline words16 vector_find(words16 vector, uint8_t byte)
{
#if defined(__SSE2__) || defined(__ARM_NEON)
    return (words16)((bytes16)vector == byte);
#else
    /* The compiler would compare them one by one. */
    const uint32_t ones = 0x01010101;
    const uint32_t tops = 0x80808080;
    words16 found = (tops - (vector ^ byte * ones)) & tops;
    return found - (found >> 7);
#endif
}

#endif
