/* Choosing few colours of the palette to stand for many. */
#ifndef TTYCADE_RASTER_BLOCK_COLOURS_H
#define TTYCADE_RASTER_BLOCK_COLOURS_H

#include "core/palette.h"

struct block_colours {
    uint16_t unlikeness[PALETTE_SIZE][PALETTE_SIZE]; /* the square of how far apart they look */
};

/* Some colours, each once, and how much there is of each. Zeroed, it is empty. */
struct colour_tally {
    int count;
    uint8_t colour[PALETTE_SIZE];
    int amount[PALETTE_SIZE];
};

struct colour_pair {
    uint8_t first, second;
};

void block_colours_init(struct block_colours *colours);

static inline void colour_tally_add(struct colour_tally *tally, uint8_t colour, int amount)
{
    for (int i = 0; i < tally->count; i++) {
        if (tally->colour[i] == colour) {
            tally->amount[i] += amount;
            return;
        }
    }
    tally->colour[tally->count] = colour;
    tally->amount[tally->count++] = amount;
}

/* The colour of the palette that a fine check of these two looks most like. If one is
 * COLOUR_CLEAR, that. */
uint8_t block_mix(const struct block_colours *colours, uint8_t one, uint8_t other);
/* The one of the tally's colours that best stands for them all, and the best two. */
uint8_t block_best_colour(const struct block_colours *colours, const struct colour_tally *tally);
struct colour_pair block_best_pair(const struct block_colours *colours,
                                   const struct colour_tally *tally);

#endif
