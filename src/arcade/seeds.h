/* Where each match gets its seed. */
#ifndef TTYCADE_ARCADE_SEEDS_H
#define TTYCADE_ARCADE_SEEDS_H

#include "core/rng.h"

struct seeds {
    struct rng rng;
    uint32_t first;
    bool repeats; /* every game that is played gets the first, as --seed asks */
};

static inline struct seeds seeds_from(uint32_t seed, bool repeats)
{
    return (struct seeds){.rng = rng_seeded(seed), .first = seed, .repeats = repeats};
}

static inline uint32_t seeds_for_play(struct seeds *seeds)
{
    return seeds->repeats ? seeds->first : rng_next(&seeds->rng);
}

static inline uint32_t seeds_for_demo(struct seeds *seeds)
{
    return rng_next(&seeds->rng);
}

#endif
