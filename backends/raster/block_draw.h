/* The drawing calls that the block canvas does not share with the pixel canvas. */
#ifndef TTYCADE_RASTER_BLOCK_DRAW_H
#define TTYCADE_RASTER_BLOCK_DRAW_H

#include "backends/raster/block_canvas.h"

/* In the ink of a cell of text: it is part of a sign, and shows only while its paper does. */
#define SIGN_LETTER 0x100

static inline struct block_canvas *block_canvas_of(struct surface *surface)
{
    return (struct block_canvas *)surface;
}

/* block_sprites.c */
void block_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                  struct sprite_style style);
void block_tile(struct block_canvas *canvas, struct shape shape, const struct paint *paint);

/* block_text.c */
void block_text(struct surface *surface, struct point at, const char *text,
                struct text_style style);
/* Gives the viewport its sizes of text. */
void block_measure_text(struct block_canvas *canvas);
/* Letters a sign afresh, in a box of dots. */
void block_sign(struct block_canvas *canvas, const struct sign *sign, struct rect box);

#endif
