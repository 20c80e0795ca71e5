/* Seeded random numbers. Rules draw from a struct rng in their state; decoration uses rng_hash,
 * which has none, so that changing a spark never changes a game. */
#ifndef TTYCADE_CORE_RNG_H
#define TTYCADE_CORE_RNG_H

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint32_t state;
};

struct rng rng_seeded(uint32_t seed);
uint32_t rng_next(struct rng *rng);
/* Both ends included. Call it once a statement: C leaves the order of arguments open. */
int rng_between(struct rng *rng, int low, int high);
bool rng_chance(struct rng *rng, int percent);

/* A well-mixed number from 0 to INT32_MAX that depends only on its arguments. */
int rng_hash(int a, int b);

#endif
