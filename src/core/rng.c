#include "core/rng.h"

/* 2^32 divided by the golden ratio: odd, so adding it visits every state. */
#define GOLDEN_STEP 0x9e3779b9U

static uint32_t mix(uint32_t value)
{
    value = (value ^ (value >> 16)) * 0x85ebca6bU;
    value = (value ^ (value >> 13)) * 0xc2b2ae35U;
    return value ^ (value >> 16);
}

struct rng rng_seeded(uint32_t seed)
{
    return (struct rng){mix(seed)};
}

uint32_t rng_next(struct rng *rng)
{
    rng->state += GOLDEN_STEP;
    return mix(rng->state);
}

int rng_between(struct rng *rng, int low, int high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)((rng_next(rng) * choices) >> 32));
}

bool rng_chance(struct rng *rng, int percent)
{
    return rng_between(rng, 0, 99) < percent;
}

int rng_hash(int a, int b)
{
    return (int)(mix(mix((uint32_t)a + GOLDEN_STEP) + (uint32_t)b) >> 1);
}
