#include "backends/raster/block_colours.h"

#include <assert.h>
#include <limits.h>

#include "core/fixed.h"

static int channel_gap(int one, int other, int shift)
{
    return (int)(palette[one].rgb >> shift & UINT8_MAX) -
           (int)(palette[other].rgb >> shift & UINT8_MAX);
}

/* As television measures it: brightness, and two differences of hue that count for less. */
static int unlikeness_of(int one, int other)
{
    int red = channel_gap(one, other, 16);
    int green = channel_gap(one, other, 8);
    int blue = channel_gap(one, other, 0);
    int light = (3 * red + 6 * green + blue) / 10;
    int hue = (red - light) * (red - light) + (blue - light) * (blue - light) / 2;
    return (light * light + hue / 2) / 4;
}

void block_colours_init(struct block_colours *colours)
{
    for (int one = 0; one < PALETTE_SIZE; one++) {
        for (int other = 0; other < PALETTE_SIZE; other++) {
            colours->unlikeness[one][other] = (uint16_t)unlikeness_of(one, other);
        }
    }
}

static int64_t error_of(const struct block_colours *colours, const struct colour_tally *tally,
                        struct colour_pair pair)
{
    const uint16_t *to_first = colours->unlikeness[pair.first];
    const uint16_t *to_second = colours->unlikeness[pair.second];
    int64_t error = 0;
    for (int i = 0; i < tally->count; i++) {
        uint8_t colour = tally->colour[i];
        error += (int64_t)tally->amount[i] * int_min(to_first[colour], to_second[colour]);
    }
    return error;
}

uint8_t block_best_colour(const struct block_colours *colours, const struct colour_tally *tally)
{
    assert(tally->count > 0);
    uint8_t best = COLOUR_NONE;
    int64_t least = INT64_MAX;
    for (int i = 0; i < tally->count; i++) {
        uint8_t colour = tally->colour[i];
        int64_t error = error_of(colours, tally, (struct colour_pair){colour, colour});
        if (error < least) {
            best = colour;
            least = error;
        }
    }
    return best;
}

struct colour_pair block_best_pair(const struct block_colours *colours,
                                   const struct colour_tally *tally)
{
    assert(tally->count > 0);
    struct colour_pair best = {tally->colour[0], tally->colour[tally->count - 1]};
    int64_t least = tally->count <= 2 ? 0 : INT64_MAX;
    for (int first = 0; first < tally->count && least > 0; first++) {
        for (int second = first + 1; second < tally->count; second++) {
            struct colour_pair pair = {tally->colour[first], tally->colour[second]};
            int64_t error = error_of(colours, tally, pair);
            if (error < least) {
                best = pair;
                least = error;
            }
        }
    }
    return best;
}

uint8_t block_mix(const struct block_colours *colours, uint8_t one, uint8_t other)
{
    if (one == COLOUR_CLEAR || other == COLOUR_CLEAR) {
        return COLOUR_CLEAR;
    }
    int best = COLOUR_NONE;
    int least = INT_MAX;
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        int error = colours->unlikeness[one][colour] + colours->unlikeness[other][colour];
        if (palette[colour].rgb != 0 && error < least) {
            best = colour;
            least = error;
        }
    }
    return (uint8_t)best;
}
