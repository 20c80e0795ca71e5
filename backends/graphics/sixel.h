/* Sixel images that set only the pixels that have changed. No library writes those. */
#ifndef TTYCADE_GRAPHICS_SIXEL_H
#define TTYCADE_GRAPHICS_SIXEL_H

#include "backends/graphics/image.h"
#include "backends/tty/spool.h"

/* The rows of pixels that one character covers. */
#define SIXEL_BAND 6

/* How many colour registers an image may use. */
int sixel_registers(void);
/* Writes, at the cursor, the dots of `image` that differ from `shown`. Some must. */
void sixel_write(const struct image *image, const uint8_t *shown, struct spool *spool);

#endif
